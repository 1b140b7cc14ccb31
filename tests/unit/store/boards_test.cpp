#include <map>
#include <set>

#include "common/sim/dice.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/policy.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_P(Scores, ABoardHasEachPlayersBestAndTheEarlierOfEqualRunsFirst) {
  for (const DatedRun& run : {runOf("a", 2), runOf("b", 5), runOf("c", 9), runOf("a", 5)}) {
    EXPECT_THAT(store(run), testing::Contains(kSurvival));
  }
  EXPECT_THAT(store(runOf("c", 1)), IsEmpty());
  EXPECT_THAT(store(runOf("b", 5)), IsEmpty());
  EXPECT_THAT(rows(), ElementsAre("1 c 9", "2 b 5", "3 a 5"));
}

TEST_P(Scores, ASprintBoardRanksFinishersByTime) {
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

TEST_P(Scores, PagesThroughManyEqualScoresShowEachPlayerOnce) {
  std::vector<DatedRun> runs;
  for (int index = 0; index < 60; ++index) {
    runs.push_back(runOf("p" + std::to_string(index % 40), index / 25));
    runs.back().endedAt = kMonday + index / 7 * 1s;
  }
  storeAll(runs);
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

TEST_P(Scores, APageAroundAPlayerHasTheirNeighbours) {
  for (int score = 1; score <= 9; ++score) store(runOf("p" + std::to_string(score), score));
  const auto around = [this](const char* player) {
    return rows({.board = kSurvival, .limit = 3, .around = player});
  };
  EXPECT_THAT(around("p5"), ElementsAre("4 p6 6", "5 p5 5", "6 p4 4"));
  EXPECT_THAT(around("p9"), ElementsAre("1 p9 9", "2 p8 8", "3 p7 7"));
  EXPECT_THAT(around("p1"), ElementsAre("8 p2 2", "9 p1 1"));
  EXPECT_THAT(around("stranger"), IsEmpty());
}

TEST_P(Scores, DaysAndWeeksTurnOverAtUtcMidnight) {
  EXPECT_EQ(periodKey(Period::Day, dayOf(kMonday - 1ms)), "day:2026-12-20");
  EXPECT_EQ(periodKey(Period::Week, dayOf(kMonday - 1ms)), "week:2026-12-14");
  EXPECT_EQ(periodKey(Period::Week, dayOf(kMonday + 13 * 24h)), "week:2026-12-28");

  for (const auto& [score, endedAt] :
       {std::pair(9, kMonday - 1ms), {5, kMonday}, {2, kMonday + 24h}}) {
    store(runOf("a", score, endedAt));
  }
  const auto onTuesday = [this](Period period) {
    return rows({kSurvival, period, dayOf(kMonday + 24h)});
  };
  EXPECT_THAT(onTuesday(Period::All), ElementsAre("1 a 9"));
  EXPECT_THAT(onTuesday(Period::Week), ElementsAre("1 a 5"));
  EXPECT_THAT(onTuesday(Period::Day), ElementsAre("1 a 2"));
}

TEST_P(Scores, PagingSkipsAndRepeatsNobodyWhileScoresArrive) {
  for (int index = 0; index < 30; ++index) store(runOf("old" + std::to_string(index), index / 4));

  std::multiset<PlayerId> seen;
  BoardQuery query{.board = kSurvival, .limit = 4};
  for (int turn = 0;; ++turn) {
    const BoardPage page = readBoard(*database, query);
    for (const BoardEntry& entry : page.entries) seen.insert(entry.id);
    if (!page.next) break;
    query.after = Cursor::parse(*page.next);
    // One above the page, one level with its end, and the row under the cursor moves away.
    store(runOf("top" + std::to_string(turn), 100));
    store(runOf("level" + std::to_string(turn), page.entries.back().score));
    store(runOf(page.entries.back().id, 200));
  }
  for (int index = 0; index < 30; ++index) EXPECT_EQ(seen.count("old" + std::to_string(index)), 1U);
  EXPECT_EQ(seen.size(), std::set(seen.begin(), seen.end()).size());
}

TEST_P(Scores, EveryRankIsThatOfASortedListAsBlocksSplitAndEmpty) {
  Dice dice(5, 0);
  std::map<PlayerId, std::pair<int, WallTime>> bests;
  std::vector<DatedRun> batch;
  for (int index = 0; index < 12'000; ++index) {
    const PlayerId player = "p" + std::to_string(dice.next() % 9000);
    const DatedRun dated = runOf(player, static_cast<int>(dice.next() % 8));
    batch.push_back(dated);
    if (batch.size() == 100) storeAll(std::exchange(batch, {}));
    const std::pair row(-dated.run.score, dated.endedAt);
    bests[player] = std::min(bests.try_emplace(player, row).first->second, row);
  }
  const auto blocks = [this] { return *database->value<int>("SELECT count(*) FROM blocks"); };
  const int blocksBefore = blocks();
  std::erase_if(bests, [this](const auto& best) {
    if (best.second.first > -3 || best.second.first == -7) return false;
    auto transaction = database->write();
    erasePlayer(*database, best.first, kMonday);
    transaction.commit();
    return true;
  });
  ASSERT_LT(blocks(), blocksBefore);

  std::map<std::pair<int, WallTime>, PlayerId> sorted;
  for (const auto& [player, row] : bests) sorted[row] = player;
  const Ranking ranking = findRanking(*database, kSurvival, Period::All, 0).value();
  EXPECT_EQ(ranking.size(), std::ssize(sorted));
  std::int64_t rank = 0;
  for (const auto& [row, player] : sorted) {
    ASSERT_EQ(ranking.rowsThrough(ranking.rowOf(player).value()), ++rank) << player;
  }
}

TEST_P(Scores, ADailyRunCountsOnlyForTheDayOfItsCourseAndAChosenOneNowhere) {
  constexpr BoardId kDaily{kSurvival.game, Mode::Survival, CourseKind::Daily};
  DatedRun pastMidnight = runOf("a", 5, kMonday + 1s);
  pastMidnight.run.kind = CourseKind::Daily;
  pastMidnight.run.day = dayOf(kMonday) - 1;
  DatedRun chosen = runOf("b", 9);
  chosen.run.kind = CourseKind::Chosen;
  EXPECT_THAT(store(pastMidnight), ElementsAre(kDaily));
  EXPECT_THAT(store(chosen), IsEmpty());

  EXPECT_THAT(rows({.board = kDaily, .today = dayOf(kMonday) - 1}), ElementsAre("1 a 5"));
  EXPECT_THAT(rows({.board = kDaily, .today = dayOf(kMonday)}), IsEmpty());
  EXPECT_THAT(rows(), IsEmpty());
  EXPECT_TRUE(holds(chosen));
}

TEST_P(Scores, TheDailySeedDependsOnTheGameTheDayAndTheDatabasesSecret) {
  const std::string secret = loadPolicy(*database).dailySecret;
  database.emplace(location);
  EXPECT_EQ(loadPolicy(*database).dailySecret, secret);
  const test::TemporaryFolder elsewhere;
  Database other(newLocation(elsewhere.path()));
  EXPECT_NE(loadPolicy(other).dailySecret, secret);

  std::set<Seed> seeds;
  for (DailyCourses courses : {DailyCourses("one secret"), DailyCourses("another")}) {
    for (const GameInfo* game : currentGames()) {
      for (const Day day : {100, 101, 100}) seeds.insert(courses.of(*game, day).seed);
    }
  }
  EXPECT_EQ(seeds.size(), 2 * currentGames().size() * 2);
}

TEST_P(Scores, RunsOnDifferentRulesAreOnDifferentBoards) {
  GameInfo newer = Runner::kInfo;
  newer.rules = Runner::kInfo.rules + 1;
  store(runOf("a", 5));
  EXPECT_THAT(rows({{&newer, Mode::Survival}}), IsEmpty());

  database->run("UPDATE boards SET rules = :rules", newer.rules);
  store(runOf("b", 3));
  EXPECT_THAT(rows({{&newer, Mode::Survival}}), ElementsAre("1 a 5"));
  EXPECT_THAT(rows(), ElementsAre("1 b 3"));
}

}  // namespace
}  // namespace arcade::server
