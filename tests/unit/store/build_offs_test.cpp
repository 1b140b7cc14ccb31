#include "server/store/scores/cups/build_offs.hpp"

#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/players.hpp"
#include "tests/support/uneven_presses.hpp"
#include "tests/unit/store/published_fixture.hpp"

namespace arcade::server {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

/// Two rounds of Red and Blue. Each has placed a piece, and so have a bot and someone who was
/// struck.
class StoredBuildOff : public Published {
 protected:
  StoredBuildOff() {
    CupPage& page = finished.page;
    page.id = id;
    page.table = {
        {{red, "Red"}, 9, 1}, {{blue, "Blue", 1}, 4, 2}, {{"bot-1", "Cog", 2, true}, 0, 3}};
    for (const Course& course : {numbered(1), last}) {
      auto& standings = page.races.emplace_back(CupRace{"runner", Mode::Rally}).standings.emplace();
      for (const CupRow& row : std::span(page.table).first(2)) {
        runs.push_back(raceRound(row.racer, course, id));
        standings.push_back({.racer = row.racer, .place = row.place, .replay = idOf(runs.back())});
      }
    }
    BuiltCourse& built = finished.built.emplace(BuiltCourse{last.drawing->text, {}, way});
    for (const PlayerId& owner : {red, blue, PlayerId("bot-1"), struck})
      built.pieces.push_back({{"crate", kCrateSlice, 1}, owner, 2, 3});
    storePage(finished);
  }

  DatedRun raceRound(const Racer& racer, const Course& course, const std::string& buildOffId) {
    DatedRun dated = finish(racer.id, course, 200, way);
    dated.run.name = racer.name;
    dated.run.buildOffId = buildOffId;
    store(dated);
    return dated;
  }
  void storePage(const FinishedCup& cup) {
    auto transaction = database->write();
    storeCup(*database, {cup, now});
    transaction.commit();
  }
  /// A cup whose only race was the build-off.
  std::string storeCupAroundIt() {
    const CupRace race{.game = "runner", .standings = {{}}, .buildOff = true, .buildOffId = id};
    storePage(
        {.page = {{hexOf(8), {race}, finished.page.table}}, .resetNames = finished.resetNames});
    return hexOf(8);
  }
  CupBody::BuildOff shown() { return readCup(*database, id).value().buildOff.value(); }
  std::vector<PlayerId> owners() {
    std::vector<PlayerId> ids;
    for (const PlacedPiece& piece : shown().built.pieces) ids.push_back(piece.owner);
    return ids;
  }
  void sweepAfter(std::chrono::days age) {
    for (RetentionSweep sweep(now + age, std::chrono::days(1)); sweep.step(*database);) {
    }
  }

  const std::string id = hexOf(7);
  const PlayerId red = hexOf(0xAAAA'AAAA);
  const PlayerId blue = hexOf(0xBBBB'BBBB);
  const PlayerId struck = hexOf(0xCCCC'CCCC);
  const Course last = numbered(2);
  const std::vector<Input> way{{30}, {9'000}};
  std::vector<DatedRun> runs;
  FinishedCup finished;
};

INSTANTIATE_TEST_SUITE_P(, StoredBuildOff, bothEngines(), engineName);

TEST_P(StoredBuildOff, IsReadBackWithItsCourseAndEachRoundsReplays) {
  storePage(finished);
  EXPECT_EQ(readCup(*database, id).value().races, finished.page.races);
  BuiltCourse expected = finished.built.value();
  expected.pieces.back().owner = "former";
  EXPECT_EQ(shown().built, expected);
  EXPECT_EQ(shown().game, "runner");
  for (const DatedRun& dated : runs)
    EXPECT_EQ(orThrow(loadReplay(*database, idOf(dated))).course, dated.run.course);
  EXPECT_EQ(countOf("round_courses"), 2);
  EXPECT_EQ(findBuiltWay(*database, id).value().way, way);
  EXPECT_FALSE(findBuiltWay(*database, storeCupAroundIt()));
}

TEST_P(StoredBuildOff, ItsRunsCountForNothingEvenOnAPublishedCourse) {
  publish(hexOf(1), 2);
  const DatedRun late = raceRound({red, "Red"}, last, hexOf(9));
  ban(*database, red);
  unban(*database, red);
  for (const char* table : {"bests", "past_bests", "courses", "course_tries", "stretches"})
    EXPECT_EQ(countOf(table), 0) << table;
  EXPECT_THAT(flaggedRuns(*database), IsEmpty());
  EXPECT_THAT(readPlayer(*database, red, 0, true).value().recent, IsEmpty());
  EXPECT_FALSE(withdraw(hexOf(1), last));
  EXPECT_TRUE(holds(late));
}

TEST_P(StoredBuildOff, OnlyItsPlayersAndTheirGroupsMembersAreLedToIt) {
  editGroup(GroupEdit::Kind::Create, red);
  editGroup(GroupEdit::Kind::Join, blue);
  storeCupAroundIt();
  const auto groupsCups = [this](const PlayerId& asker) {
    return readGroup(*database, "club", 0, {}, asker).value().cups;
  };
  EXPECT_THAT(readPlayer(*database, red, 0).value().cups, IsEmpty());
  EXPECT_THAT(groupsCups(""), IsEmpty());
  EXPECT_THAT(groupsCups(struck), IsEmpty());
  EXPECT_THAT(cupsOf(*database, red, true),
              ElementsAre(testing::Field(&PlayerPage::Cup::buildOff, true),
                          testing::Field(&PlayerPage::Cup::buildOff, false)));
  ASSERT_THAT(groupsCups(blue), SizeIs(2));
  EXPECT_TRUE(groupsCups(blue).front().buildOff);
}

TEST_P(StoredBuildOff, PiecesStayUnderAStandInWhenTheirOwnerIsBannedOrDeleted) {
  EXPECT_THAT(database->value<std::string>("SELECT page FROM cups").value(),
              AllOf(Not(HasSubstr(red)), Not(HasSubstr("Red")), Not(HasSubstr(struck))));
  ban(*database, red);
  EXPECT_THAT(owners(), ElementsAre("former-1", blue, "bot-1", "former"));
  unban(*database, red);
  removePlayer(*database, blue);
  EXPECT_THAT(owners(), ElementsAre(red, "former-2", "bot-1", "former"));
  EXPECT_TRUE(holds(runs.front()));
  removePlayer(*database, red);
  EXPECT_EQ(countOf("round_courses"), 0);
}

TEST_P(StoredBuildOff, HidesANameThatTheHostResetsLaterInItsCup) {
  finished.resetNames[red] = nameDigestOf(red, "Red");
  storeCupAroundIt();
  const CupBody page = readCup(*database, id).value();
  EXPECT_EQ(page.table[0].racer.name, plainNameOf(red));
  EXPECT_EQ(page.table[1].racer.name, "Blue");
}

TEST_P(StoredBuildOff, HidesTheNameOfSomeoneWhomTheHostRemovesLaterInItsCup) {
  finished.page.table.erase(finished.page.table.begin() + 1);
  storeCupAroundIt();
  const CupBody page = readCup(*database, id).value();
  EXPECT_EQ(page.table[0].racer.name, "Red");
  EXPECT_EQ(page.table[1].racer.name, plainNameOf(blue));
}

TEST_P(StoredBuildOff, ExpiresAsACupAndOneThatWasNeverFinishedAsItsRuns) {
  const DatedRun abandoned = raceRound({red, "Red"}, numbered(3), hexOf(9));
  sweepAfter(std::chrono::days(2));
  EXPECT_FALSE(holds(abandoned));
  EXPECT_TRUE(holds(runs.front()));
  EXPECT_EQ(countOf("round_courses"), 2);
  sweepAfter(limits::kLeastCupKeep + std::chrono::days(1));
  for (const char* table : {"cups", "runs", "round_courses", "players"})
    EXPECT_EQ(countOf(table), 0) << table;
}

TEST_P(StoredBuildOff, ACourseKeptWithItsWayHasNoAuthorsRun) {
  EXPECT_FALSE(shown().courseId);
  EXPECT_TRUE(orThrow(publish(clearedBy(red, last, {way.front()}))).built);
  EXPECT_EQ(shown().courseId, last.id());
  EXPECT_EQ(orThrow(publish(clearedBy(blue, last))).author->id, red);
  EXPECT_FALSE(withdraw(red, last));
  EXPECT_FALSE(shown().courseId);
  EXPECT_FALSE(orThrow(publish(clearedBy(red, last, {{33}}))).built);
}

TEST_P(StoredBuildOff, WhoeverKeptItCannotPutTheWayOnItsBoard) {
  const std::vector<Input> line = test::unevenPresses(1, 40);
  finished.built->way = line;
  storePage(finished);
  orThrow(publish(clearedBy(red, last, line)));
  store(finish(red, last, line.back().tick, line));
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("repeats the clean way")));
}

TEST_P(StoredBuildOff, TheOperatorRemovesEveryTraceOfItsTilesForGood) {
  const std::string cup = storeCupAroundIt();
  EXPECT_EQ(readCup(*database, cup).value().races.at(0).buildOffId, id);
  orThrow(publish(clearedBy(red, last)));
  const auto backup = folder.path() / "backup.sqlite3";
  backUp(location, backup);

  EXPECT_THROW(deleteBuildOff(*database, cup), std::runtime_error);
  deleteBuildOff(*database, id);
  storePage(finished);
  EXPECT_FALSE(readCup(*database, id));
  EXPECT_FALSE(readCup(*database, cup).value().races.at(0).buildOffId);
  for (const char* table : {"runs", "round_courses", "published_courses"})
    EXPECT_EQ(countOf(table), 0) << table;
  EXPECT_EQ(publish(clearedBy(red, last)).problem().code, ErrorCode::Removed);

  EXPECT_THAT(restore(location, backup, folder.path() / "safety.sqlite3").undone,
              Contains("The build-off " + id + " was removed, and is back."));
  EXPECT_TRUE(holds(runs.front()));
  EXPECT_THAT(deleteCourse(*database, last.id()), HasSubstr("remove-build-off " + id));
}

TEST_P(StoredBuildOff, TheOperatorRemovesTheRoundsOfOneThatWasNeverFinished) {
  const DatedRun abandoned = raceRound({struck, "Green"}, last, hexOf(9));
  deleteBuildOff(*database, hexOf(9));
  EXPECT_FALSE(holds(abandoned));
  EXPECT_FALSE(storedName(*database, struck));
  finished.page.id = hexOf(9);
  storePage(finished);
  EXPECT_FALSE(readCup(*database, hexOf(9)));
  EXPECT_TRUE(holds(runs.back()));
}

}  // namespace
}  // namespace arcade::server
