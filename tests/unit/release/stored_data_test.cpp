#include <cstdlib>

#include <boost/url/parse.hpp>
#include <gmock/gmock.h>

#include "client/core/settings.hpp"
#include "common/protocol/http_bodies.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/api/board_query.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/policy.hpp"
#include "tests/support/fresh_postgres.hpp"
#include "tests/unit/release/pinned.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;
using test::Json;

/// Today's code on a copy of a release's database. The date is the one on which it was written.
class ReleasedDatabase : public testing::TestWithParam<std::tuple<fs::path, Engine>> {
 protected:
  DatabaseLocation copyDatabase() const {
    if (std::get<Engine>(GetParam()) == Engine::Sqlite) {
      DatabaseLocation location(folder.path());
      fs::copy_file(release / "arcade.sqlite3", location.sqliteFile());
      return location;
    }
    const std::string url = test::freshPostgresUrl();
    const std::string load = "psql -Xq -v ON_ERROR_STOP=1 -o /dev/null -f '" +
                             (release / "postgres.sql").string() + "' " + url;
    // NOLINTNEXTLINE(concurrency-mt-unsafe,bugprone-command-processor,cert-env33-c)
    if (std::system(load.c_str()) != 0) throw std::runtime_error("psql could not load the dump.");
    return {folder.path(), url};
  }

  /// The body that today's server gives for a path of answers.json, or null if there is none.
  Json ask(const std::string& path, Day day) {
    // A board is that of the newest rules, unless others are asked for.
    const std::string asked =
        path.find("mode=rally") == std::string::npos ? path : path + "&rules=1";
    const auto url = boost::urls::parse_origin_form(asked).value();
    const std::string last = url.segments().back();
    if (path.starts_with("/api/v1/replays/")) {
      const auto replay = loadReplay(database, last);
      return replay ? Json::parse(encodeReplay(*replay)) : Json();
    }
    if (path.starts_with("/api/v1/players/")) {
      const auto page = readPlayer(database, last, day);
      return page ? Json::parse(encodePlayerPage(*page)) : Json();
    }
    if (path.starts_with("/api/v1/cups/"))
      return Json::parse(encodeCupPage(readCup(database, last).value()));
    if (path.starts_with("/api/v1/groups/"))
      return Json::parse(encodeGroupPage(readGroup(database, last, day).value()));
    const BoardQuery query = orThrow(parseBoardQuery(last, url.params(), day));
    if (path.starts_with("/api/v1/calendars/")) {
      const BoardId daily{query.board.game, query.board.mode, CourseKind::Daily};
      const Day firstDay = orThrow(parseMonth(url.params(), day));
      return Json::parse(encodeCalendar(readCalendar(database, daily, firstDay, day)));
    }
    return Json::parse(encodeBoardPage(readBoard(database, query)));
  }

  void expectAnswer(const std::string& path, Day day) {
    const Json& answer = answers.at(path);
    const Json released = answer.at("status") == 200 ? answer.at("body") : Json();
    EXPECT_EQ(test::withoutNewFields(ask(path, day), released), released) << path;
  }

  void expectEveryAnswer() {
    ASSERT_FALSE(answers.empty());
    for (const auto& answer : answers.items()) expectAnswer(answer.key(), pinnedDay);
  }

  void sweep(WallTime now) {
    for (RetentionSweep pass(now, std::chrono::days(30)); pass.step(database);) {
    }
  }

  std::string fact(const char* role, const char* field) const {
    return facts.at("players").at(role).at(field);
  }

  const fs::path release = std::get<fs::path>(GetParam());
  const Json answers = test::jsonOf(release / "answers.json");
  const Json facts = test::jsonOf(release / "facts.json");
  const WallTime pinnedAt{std::chrono::milliseconds(facts.at("pinnedAtMs").get<std::int64_t>())};
  const Day pinnedDay = dayOf(pinnedAt);
  test::TemporaryFolder folder;
  Database database{copyDatabase()};
};

INSTANTIATE_TEST_SUITE_P(, ReleasedDatabase,
                         testing::Combine(testing::ValuesIn(test::pinnedReleases()), bothEngines()),
                         [](const auto& row) {
                           return std::get<fs::path>(row.param).filename().string() + '_' +
                                  engineName({std::get<Engine>(row.param), row.index});
                         });

TEST_P(ReleasedDatabase, GivesEveryAnswerAsTheReleaseDid) {
  sweep(pinnedAt);
  expectEveryAnswer();
}

TEST_P(ReleasedDatabase, TheReleasesFileIsABackupThatCanBeRestored) {
  removePlayer(database, fact("best", "id"));
  fs::copy_file(release / "arcade.sqlite3", folder.path() / "backup");
  restore(database.location(), folder.path() / "backup", folder.path() / "replaced");
  expectEveryAnswer();
}

TEST_P(ReleasedDatabase, EveryRunStillPlaysToItsResult) {
  const VerifyReport report{[](std::int64_t /*done*/, std::int64_t /*total*/) {},
                            [](const std::string& run, const Problem& fault) {
                              ADD_FAILURE() << run << ": " << fault.message;
                            }};
  EXPECT_GT(verifyRuns(database, report), 0);
}

TEST_P(ReleasedDatabase, TheAllTimeBoardsAndTheirReplaysOutlastTheRetentionSweep) {
  const WallTime later = pinnedAt + std::chrono::days(400);
  sweep(later);
  for (const auto& [path, answer] : answers.items()) {
    if (path.ends_with("period=all")) {
      expectAnswer(path, dayOf(later));
      for (const Json& entry : answer.at("body").at("entries")) {
        expectAnswer("/api/v1/replays/" + entry.value("replay", ""), dayOf(later));
      }
    } else if (path.ends_with("period=week") || path.ends_with("period=day")) {
      EXPECT_EQ(ask(path, dayOf(later)).at("entries"), Json::array()) << path;
    }
  }
}

TEST_P(ReleasedDatabase, TheBanTheBarredNameAndTheDailySecretHold) {
  const Policy policy = loadPolicy(database);
  EXPECT_THAT(policy.sanctions.banned, testing::ElementsAre(fact("banned", "id")));
  EXPECT_THAT(
      policy.sanctions.barredNames,
      testing::ElementsAre(std::pair(
          fact("reset", "id"), nameDigestOf(fact("reset", "id"), fact("reset", "barredName")))));
  DailyCourses courses(policy.dailySecret);
  for (const auto& [game, seed] : facts.at("dailySeeds").items()) {
    EXPECT_EQ(courses.of(*findGame(game), pinnedDay).seed, seed.get<Seed>()) << game;
  }
}

TEST_P(ReleasedDatabase, LiftingTheBanBringsThePlayerBackOntoTheBoard) {
  EXPECT_FALSE(readPlayer(database, fact("banned", "id"), pinnedDay));
  unban(database, fact("banned", "id"));
  EXPECT_THAT(readBoard(database, {kSurvival}).entries,
              testing::Contains(testing::Field(&BoardEntry::id, fact("banned", "id"))));
}

TEST_P(ReleasedDatabase, ANewRunIsRankedAmongTheOldOnes) {
  std::vector<BoardEntry> expected = readBoard(database, {kSurvival}).entries;
  const BoardEntry last = expected.back();
  expected.pop_back();
  const BoardEntry best{0, last.id, last.name, expected.front().score + 1, 600, "0123456789abcdef"};
  expected.insert(expected.begin(), best);
  for (int rank = 0; BoardEntry & entry : expected) entry.rank = ++rank;

  auto transaction = database.write();
  storeRun(database, {{.receipt = {best.replay, best.id},
                       .name = best.name,
                       .course = {kSurvival.game},
                       .score = best.score,
                       .ticks = best.ticks},
                      pinnedAt});
  transaction.commit();
  for (const Period period : {Period::All, Period::Week, Period::Day}) {
    EXPECT_EQ(readBoard(database, {kSurvival, period, pinnedDay}).entries, expected);
  }
}

TEST(ReleasedFiles, EveryReplayPlaysToItsResultAndLosesNoField) {
  ASSERT_FALSE(test::pinnedFiles("replays").empty());
  for (const fs::path& file : test::pinnedFiles("replays")) {
    const auto replay = parseVerifiedReplay(test::textOf(file));
    ASSERT_TRUE(replay) << file << replay.problem().message;
    const Json released = test::jsonOf(file);
    EXPECT_EQ(test::withoutNewFields(Json::parse(encodeReplay(*replay)), released), released);
  }
}

TEST(ReleasedFiles, SettingsAreReadAndWrittenBackWhole) {
  for (const fs::path& release : test::pinnedReleases()) {
    const std::string inBrowser =
        test::jsonOf(release / "browser_storage.json").at("arcade.settings.1");
    for (const std::string& text : {test::textOf(release / "desktop_settings.json"), inBrowser}) {
      const client::Settings settings = orThrow(client::parseSettings(text));
      Json released = Json::parse(text);
      // That was a copy of what the server has, and it outlived a change of key.
      released.erase("groups");
      EXPECT_EQ(test::withoutNewFields(Json::parse(encodeSettings(settings)), released), released);
    }
  }
}

}  // namespace
}  // namespace arcade::server
