#include "server/store/store.hpp"

#include <fstream>
#include <future>
#include <sstream>

#include <gmock/gmock.h>
#include <soci/soci.h>

#include "common/protocol/binary.hpp"
#include "server/store/boards.hpp"
#include "server/store/schema.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr WallTime kMonday = std::chrono::sys_days(2026y / 12 / 21);
constexpr BoardId kSurvival{&Runner::kInfo, Mode::Survival};

class Scores : public testing::Test {
 protected:
  /// Each run ends a second after the one before, and its id sorts before that one's.
  DatedRun runOf(const PlayerId& player, int score) {
    ++runCount_;
    return {{.receipt = {std::to_string(9000 - runCount_), player},
             .name = "Name",
             .course = {kSurvival.game},
             .score = score,
             .ticks = 600},
            kMonday + runCount_ * 1s};
  }

  std::vector<BoardId> store(const DatedRun& run) { return storeRuns(*database, {&run, 1}); }

  /// Each row as "rank player score".
  std::vector<std::string> rows(const BoardQuery& query = {kSurvival}) {
    std::vector<std::string> found;
    for (const BoardEntry& entry : readBoard(*database, query).entries) {
      found.push_back(std::to_string(entry.rank) + " " + entry.id + " " +
                      std::to_string(entry.score));
    }
    return found;
  }

  std::string fileBytes() const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder.path() / "arcade.sqlite3", std::ios::binary).rdbuf();
    return bytes.str();
  }

  test::TemporaryFolder folder;
  std::optional<Database> database{std::in_place, folder.path()};

 private:
  int runCount_ = 0;
};

TEST_F(Scores, ANewDatabaseHasTheLatestSchemaAndKeepsItsRunsWhenReopened) {
  EXPECT_EQ(schemaVersion(database->sql()), std::ssize(migrations()));
  store(runOf("a", 0));
  database.emplace(folder.path());
  EXPECT_THAT(rows(), ElementsAre("1 a 0"));
}

TEST_F(Scores, AMigrationRunsOnceAndWhollyOrNotAtAll) {
  store(runOf("a", 3));
  const int version = schemaVersion(database->sql());
  constexpr auto kStatements =
      std::to_array<std::string_view>({"ALTER TABLE players ADD COLUMN hat TEXT", "NOT SQL"});
  std::vector<Migration> steps(migrations().begin(), migrations().end());

  steps.emplace_back(kStatements);
  EXPECT_THROW(migrate(database->sql(), steps), std::runtime_error);
  EXPECT_EQ(schemaVersion(database->sql()), version);

  // Adding the column a second time would throw.
  steps.back() = steps.back().first(1);
  migrate(database->sql(), steps);
  migrate(database->sql(), steps);
  EXPECT_EQ(schemaVersion(database->sql()), version + 1);
  EXPECT_THAT(rows(), ElementsAre("1 a 3"));
}

TEST_F(Scores, ADatabaseFromANewerVersionIsRefusedUntouched) {
  std::string journal;
  database->sql() << "UPDATE schema_version SET version = 99";
  database->sql() << "PRAGMA journal_mode = DELETE", soci::into(journal);
  database.reset();
  const std::string before = fileBytes();
  ASSERT_FALSE(before.empty());

  EXPECT_THAT([this] { database.emplace(folder.path()); },
              ThrowsMessage<std::runtime_error>(HasSubstr("from a newer Arcade (schema 99")));
  EXPECT_TRUE(fileBytes() == before);
}

TEST_F(Scores, ARunComesBackAsItsReplay) {
  // One log for each length that base64 pads differently.
  std::vector<Input> inputs;
  InputLog log;
  for (Tick tick = 1; tick <= 4; ++tick) {
    DatedRun dated = runOf("a", 7);
    dated.run.name = "'); \uD55C";
    dated.run.course.seed = 0xFFFF'FFFF;
    dated.run.inputLog = log.bytes();
    store(dated);
    const std::string& id = dated.run.receipt.replayId;
    EXPECT_THAT(loadReplay(*database, id).value(),
                testing::FieldsAre(id, "a", dated.run.name, dated.run.course, inputs, 7, 600,
                                   Outcome::Crashed, dated.endedAt.time_since_epoch().count()));
    log.append(inputs.emplace_back(Input{tick}));
  }
  EXPECT_FALSE(loadReplay(*database, "missing"));
}

TEST_F(Scores, ADamagedRunIsAnErrorAndNotAWrongReplay) {
  const DatedRun dated = runOf("a", 7);
  store(dated);
  database->sql() << "UPDATE runs SET inputs = 'gA=='";
  EXPECT_THROW(loadReplay(*database, dated.run.receipt.replayId), std::runtime_error);
}

TEST_F(Scores, ABoardHasEachPlayersBestAndTheEarlierOfEqualRunsFirst) {
  for (const DatedRun& run : {runOf("a", 2), runOf("b", 5), runOf("c", 9), runOf("a", 5)}) {
    EXPECT_THAT(store(run), testing::Contains(kSurvival));
  }
  EXPECT_THAT(store(runOf("c", 1)), IsEmpty());
  EXPECT_THAT(store(runOf("b", 5)), IsEmpty());
  EXPECT_THAT(rows(), ElementsAre("1 c 9", "2 b 5", "3 a 5"));
}

TEST_F(Scores, ABatchThatIsTriedAgainChangesNothing) {
  const DatedRun first = runOf("a", 4);
  DatedRun renamed = runOf("a", 1);
  renamed.run.name = "New name";
  store(first);
  EXPECT_THAT(store(renamed), testing::Contains(kSurvival));
  EXPECT_THAT(store(first), IsEmpty());
  EXPECT_EQ(readBoard(*database, {kSurvival}).entries.at(0).name, "New name");
}

TEST_F(Scores, ABotsRunHasAReplayAndLeavesTheBoardAsItWas) {
  store(runOf("a", 1));
  const auto before = readBoard(*database, {kSurvival}).entries;
  for (const char* player : {"a", "b"}) {
    DatedRun dated = runOf(player, 50);
    dated.run.bot = true;
    dated.run.name = "Script";
    EXPECT_THAT(store(dated), IsEmpty());
    EXPECT_TRUE(loadReplay(*database, dated.run.receipt.replayId));
  }
  EXPECT_EQ(readBoard(*database, {kSurvival}).entries, before);
}

TEST_F(Scores, ASprintBoardRanksFinishersByTime) {
  for (const auto& [player, ticks, outcome] : {std::tuple("slow", 5000, Outcome::Finished),
                                               {"fast", 4000, Outcome::Finished},
                                               {"quitter", 100, Outcome::Stopped}}) {
    DatedRun dated = runOf(player, ticks / 1000);
    dated.run.course.mode = Mode::Sprint;
    dated.run.ticks = ticks;
    dated.run.outcome = outcome;
    store(dated);
  }
  EXPECT_THAT(rows({{kSurvival.game, Mode::Sprint}}), ElementsAre("1 fast 4", "2 slow 5"));
  EXPECT_THAT(rows(), IsEmpty());
}

TEST_F(Scores, PagesThroughManyEqualScoresShowEachPlayerOnce) {
  std::vector<DatedRun> runs;
  for (int index = 0; index < 60; ++index) {
    runs.push_back(runOf("p" + std::to_string(index % 40), index / 25));
    runs.back().endedAt = kMonday + index / 7 * 1s;
  }
  storeRuns(*database, runs);
  const std::vector<std::string> whole = rows();
  ASSERT_EQ(whole.size(), 40U);

  for (const int limit : {1, 7, 10}) {
    std::vector<std::string> paged;
    for (BoardQuery query{.board = kSurvival, .limit = limit}; paged.size() <= whole.size();) {
      const auto page = rows(query);
      ASSERT_FALSE(page.empty());
      paged.insert(paged.end(), page.begin(), page.end());
      const auto next = readBoard(*database, query).next;
      if (!next) break;
      query.after = Cursor::parse(*next).value();
    }
    EXPECT_EQ(paged, whole) << "in pages of " << limit;
  }
}

TEST_F(Scores, APageAroundAPlayerHasTheirNeighbours) {
  for (int score = 1; score <= 9; ++score) store(runOf("p" + std::to_string(score), score));
  const auto around = [this](const char* player) {
    return rows({.board = kSurvival, .limit = 3, .around = player});
  };
  EXPECT_THAT(around("p5"), ElementsAre("4 p6 6", "5 p5 5", "6 p4 4"));
  EXPECT_THAT(around("p9"), ElementsAre("1 p9 9", "2 p8 8", "3 p7 7"));
  EXPECT_THAT(around("p1"), ElementsAre("8 p2 2", "9 p1 1"));
  EXPECT_THAT(around("stranger"), IsEmpty());
}

TEST_F(Scores, DaysAndWeeksTurnOverAtUtcMidnight) {
  EXPECT_EQ(periodKey(Period::Day, kMonday - 1ms), "day:2026-12-20");
  EXPECT_EQ(periodKey(Period::Week, kMonday - 1ms), "week:2026-12-14");
  EXPECT_EQ(periodKey(Period::Week, kMonday + 13 * 24h), "week:2026-12-28");

  for (const auto& [score, endedAt] :
       {std::pair(9, kMonday - 1ms), {5, kMonday}, {2, kMonday + 24h}}) {
    store({runOf("a", score).run, endedAt});
  }
  const auto onTuesday = [this](Period period) {
    return rows({.board = kSurvival, .period = periodKey(period, kMonday + 24h)});
  };
  EXPECT_THAT(onTuesday(Period::All), ElementsAre("1 a 9"));
  EXPECT_THAT(onTuesday(Period::Week), ElementsAre("1 a 5"));
  EXPECT_THAT(onTuesday(Period::Day), ElementsAre("1 a 2"));
}

TEST_F(Scores, ARunWaitsOutALockedDatabaseAndIsThenStoredOnce) {
  std::vector<std::string> confirmed;
  std::promise<std::vector<BoardEntry>> top;
  const DatedRun dated = runOf("a", 4);
  {
    Store threaded(folder.path(), {.stored =
                                       [&](const std::vector<RunReceipt>& receipts) {
                                         for (const auto& receipt : receipts)
                                           confirmed.push_back(receipt.replayId);
                                       },
                                   .boardLoaded =
                                       [&](BoardId board, std::vector<BoardEntry> entries) {
                                         if (board == kSurvival) top.set_value(std::move(entries));
                                       }});
    database->sql() << "BEGIN IMMEDIATE";
    threaded.save(dated);
    while (threaded.healthy() && threaded.backlog() > 0) std::this_thread::sleep_for(5ms);
    EXPECT_EQ(threaded.backlog(), 1U);

    database->sql() << "ROLLBACK";
    EXPECT_EQ(top.get_future().get().size(), 1U);
    EXPECT_TRUE(threaded.healthy());
  }
  EXPECT_THAT(confirmed, ElementsAre(dated.run.receipt.replayId));
  EXPECT_THAT(rows(), ElementsAre("1 a 4"));
}

}  // namespace
}  // namespace arcade::server
