#include "common/protocol/binary.hpp"
#include "server/admin/moderation.hpp"
#include "server/store/scores/players.hpp"
#include "tests/support/uneven_presses.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using test::unevenPresses;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

BoardQuery mondaysDailyBoard() {
  return {.board = {kSurvival.game, Mode::Survival, CourseKind::Daily}, .today = dayOf(kMonday)};
}

DatedRun playedWith(DatedRun dated, const std::vector<Input>& inputs) {
  InputLog log;
  for (const Input& input : inputs) log.append(input);
  dated.run.inputLog = log.bytes();
  dated.run.ticks = inputs.back().tick;
  dated.run.kind = CourseKind::Daily;
  dated.run.day = dayOf(kMonday);
  return dated;
}

TEST_P(Scores, ACopyIsStoredButNotRankedThoughItIsShiftedOrLonger) {
  store(playedWith(runOf("leader", 50, kMonday + 5min), unevenPresses(1, 40)));
  const DatedRun longer = playedWith(runOf("longer", 55, kMonday + 9min), unevenPresses(1, 44));
  store(longer);
  store(playedWith(runOf("shifted", 51, kMonday + 9min), unevenPresses(1, 40, 3)));
  store(playedWith(runOf("honest", 40, kMonday + 9min), unevenPresses(2, 40)));
  store(playedWith(runOf("leader", 52, kMonday + 15min), unevenPresses(1, 41)));

  EXPECT_THAT(rows(mondaysDailyBoard()), ElementsAre("1 leader 52", "2 honest 40"));
  EXPECT_TRUE(holds(longer));
  EXPECT_TRUE(readPlayer(*database, "longer", dayOf(kMonday)).value().recent.at(0).copied);
}

TEST_P(Scores, CopiesAreFoundWithinOneBatchInEitherOrder) {
  storeAll({playedWith(runOf("echo", 60, kMonday + 6min), unevenPresses(1, 40)),
            playedWith(runOf("leader", 50, kMonday + 5min), unevenPresses(1, 40)),
            playedWith(runOf("copier", 70, kMonday + 9min), unevenPresses(1, 40))});
  EXPECT_THAT(rows(mondaysDailyBoard()), ElementsAre("1 leader 50"));
}

TEST_P(Scores, TheSameInputsOnAnotherCourseAreNoCopy) {
  store(playedWith(runOf("a", 5, kMonday + 5min), unevenPresses(1, 40)));
  DatedRun elsewhere = playedWith(runOf("b", 6, kMonday + 9min), unevenPresses(1, 40));
  ++elsewhere.run.course.seed;
  store(elsewhere);
  EXPECT_THAT(flaggedRuns(*database), IsEmpty());
}

TEST_P(Scores, ACopyThatIsStoredBeforeItsOriginalLosesItsRank) {
  store(playedWith(runOf("echo", 30, kMonday + 5min), unevenPresses(1, 40)));
  store(playedWith(runOf("original", 20, kMonday + 5min + 15s), unevenPresses(1, 60)));
  EXPECT_THAT(rows(mondaysDailyBoard()), ElementsAre("1 original 20"));
}

TEST_P(Scores, AnOperatorListsAndClearsFlags) {
  const DatedRun original = playedWith(runOf("a", 5, kMonday + 5min), unevenPresses(1, 40));
  const DatedRun copy = playedWith(runOf("b", 6, kMonday + 9min), unevenPresses(1, 40));
  storeAll({original, copy});
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("repeats " + idOf(original))));
  EXPECT_THROW(clearFlag(*database, idOf(original)), std::runtime_error);
  clearFlag(*database, idOf(copy));
  EXPECT_THAT(flaggedRuns(*database), IsEmpty());
  EXPECT_THAT(rows(mondaysDailyBoard()), ElementsAre("1 b 6", "2 a 5"));
}

TEST_P(Scores, ACopyWithEachInputMovedByUpToATickIsNotRanked) {
  store(playedWith(runOf("leader", 50, kMonday + 5min), unevenPresses(1, 40)));
  // They push the leader out of the runs of nearly the copy's length.
  for (Seed seed = 2; seed < 42; ++seed)
    store(playedWith(runOf("honest", 40, kMonday + 6min), unevenPresses(seed, 50)));
  store(playedWith(runOf("near", 51, kMonday + 9min), test::jittered(unevenPresses(1, 40))));
  store(playedWith(runOf("long", 60, kMonday + 9min), test::jittered(unevenPresses(1, 60), 2)));
  std::vector<Input> mashing;
  for (Tick tick = 1; tick < 2400; tick += 3) mashing.push_back({tick});
  store(playedWith(runOf("masher", 3, kMonday + 9min), mashing));
  EXPECT_THAT(rows(mondaysDailyBoard()), ElementsAre("1 leader 50", "2 honest 40", "3 masher 3"));
}

}  // namespace
}  // namespace arcade::server
