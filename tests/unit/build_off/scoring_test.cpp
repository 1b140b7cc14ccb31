#include "common/build_off/scoring.hpp"

#include <gmock/gmock.h>

#include "common/build_off/blame.hpp"
#include "common/courses/clear.hpp"
#include "tests/unit/build_off/bare_course.hpp"

namespace arcade::test {
namespace {

using namespace build_off;
using testing::ElementsAre;

/// A runner who does nothing crashes on a crate in column 20, and these inputs jump it.
class BuildOffScoring : public testing::Test {
 protected:
  static RoundRun run(const PlayerId& id, int place, std::span<const Input> inputs = {}) {
    return {.id = id, .place = place, .inputs = inputs, .ticks = rally::kLimitTicks};
  }
  RoundOutcome scored(const std::vector<RoundRun>& runs, int round = 1) const {
    return scoreRound(course, runs, round, kDefaultRounds);
  }

  GrowingCourse course = bareCourse("runner");
  const std::vector<Input> jump{{156, InputKind::Press}};
};

TEST_F(BuildOffScoring, AnOwnerWhoPassesEarnsForEachRivalCaught) {
  put(course, {"crate", 20, 1});
  const RoundOutcome outcome =
      scored({run("ann", 1, jump), run("bo", 2, jump), run("cy", 3), run("di", 4)});
  EXPECT_THAT(outcome.points, ElementsAre(RoundPoints{"ann", 6, 2, 8}, RoundPoints{"bo", 4, 2, 0},
                                          RoundPoints{"cy", 2, 0, 0}, RoundPoints{"di", 1, 0, 0}));
  EXPECT_THAT(outcome.crashedOn, ElementsAre(0, 0));
}

TEST_F(BuildOffScoring, AnOldPieceEarnsLessAndTheLastRoundDouble) {
  put(course, {"crate", 20, 1});
  const std::vector runs{run("ann", 1, jump), run("bo", 2)};
  EXPECT_EQ(scored(runs, 2).points[0], (RoundPoints{"ann", 6, 2, 3}));
  EXPECT_EQ(scored(runs, kDefaultRounds).points[0], (RoundPoints{"ann", 12, 4, 6}));
  EXPECT_EQ(scoreRound(course, runs, 1, 1).points[0], (RoundPoints{"ann", 6, 2, 4}));
}

TEST_F(BuildOffScoring, AnOwnerWhoCrashesOnItOrStopsShortEarnsNothing) {
  put(course, {"crate", 20, 1});
  EXPECT_EQ(scored({run("ann", 1), run("bo", 1)}).points[0].forPieces, 0);
  RoundRun stopped = run("ann", 2, jump);
  stopped.ticks = 100;
  EXPECT_EQ(scored({stopped, run("bo", 1)}).points[0], (RoundPoints{"ann", 1, 0, 0}));
}

TEST_F(BuildOffScoring, ACrashElsewhereSpoilsOnlyThePiecesThatItsShieldCovers) {
  put(course, {"crate", 20, 1});
  put(course, {"crate", 45, 1}, "bo");
  EXPECT_EQ(scored({run("ann", 1, jump), run("bo", 2)}).points[0], (RoundPoints{"ann", 6, 0, 4}));

  put(course, {"vulture", 23, 8});
  const CrashJudge judge(course);
  const Lane start(course.course());
  EXPECT_TRUE(judge.passedClean(judge.judge(start, jump, rally::kLimitTicks), 2));
  EXPECT_FALSE(judge.passedClean(judge.judge(start, {}, rally::kLimitTicks), 2));
}

TEST_F(BuildOffScoring, TeamMatesAndRescuedRacersEarnAnOwnerNothing) {
  put(course, {"crate", 20, 1});
  std::vector runs{run("ann", 1, jump), run("bo", 3), run("cy", 2), run("di", 3)};
  runs[0].team = runs[1].team = 1;
  runs[2].team = runs[3].team = 2;
  runs[2].assist = Assist::Full;
  const RoundOutcome outcome = scored(runs);
  EXPECT_EQ(outcome.points[0].forPieces, kPointsForNewPiece);
  EXPECT_EQ(outcome.points[2].forCleanRun, kPointsForCleanRun);
}

TEST_F(BuildOffScoring, ALargeRoomMakesAPieceWorthNoMore) {
  put(course, {"crate", 20, 1});
  std::vector runs{run("ann", 1, jump)};
  while (runs.size() < 100) runs.push_back(run(std::to_string(runs.size()), 2));
  EXPECT_EQ(scored(runs).points[0].forPieces, kMostBuilders * kPointsForNewPiece);
}

TEST_F(BuildOffScoring, ASpringSharesTheCrashThatItThrowsSomeoneInto) {
  put(course, {"spring", 20, 1});
  put(course, {"vulture", 23, 6}, "bo");
  put(course, {"crate", 50, 1}, "bo");
  const RoundOutcome outcome = scored({run("ann", 1, jump), run("cy", 2)});
  EXPECT_THAT(outcome.crashedOn, ElementsAre(2, 1, 0, 2));
  EXPECT_EQ(outcome.points[0].forPieces, kPointsForNewPiece);
}

TEST_F(BuildOffScoring, TheBestCrashIsOfSomeoneWhoPlayedAndCanBeShownAgain) {
  EXPECT_FALSE(scored({run("ann", 1)}).bestCrash);
  put(course, {"crate", 20, 1});
  put(course, {"pit", 35, 0}, "bo");
  const std::vector<Input> inputs{jump[0], {600, InputKind::Press}};
  const BestCrash best = scored({run("bo", 2), run("cy", 1, inputs)}).bestCrash.value();
  EXPECT_EQ(best.id, "cy");
  EXPECT_EQ(best.piece, 1);
  EXPECT_EQ(best.inputs, jump);
  EXPECT_EQ(checkClear(course.course(), best.inputs).tick, best.tick);
}

/// The crashes of a run that flaps just often enough to stay level, and otherwise does nothing.
std::vector<BlamedCrash> crashesOn(const GrowingCourse& course) {
  std::vector<Input> inputs;
  for (Tick tick = 1; tick < 600 && course.course().game->id == "flappy"; tick += 36)
    inputs.push_back({tick, InputKind::Press});
  return CrashJudge(course).judge(Lane(course.course()), inputs, rally::kLimitTicks).crashes;
}

TEST(BuildOffBlame, EveryHazardIsNamedForEachCrashThatItAdds) {
  for (const char* game : {"runner", "flappy", "swing"}) {
    const GrowingCourse bare = bareCourse(game);
    const std::vector<BlamedCrash> usual = crashesOn(bare);
    for (const Piece& piece : piecesOf(rallyOf(game))) {
      if (!piece.hurts()) continue;
      int caught = 0;
      for (int row = 0; row < 13; ++row) {
        GrowingCourse course = bare;
        const Placement at{std::string(piece.id), 15, row};
        if (course.misfitOf(at)) continue;
        put(course, at);
        const std::vector<BlamedCrash> crashes = crashesOn(course);
        if (crashes.empty()) continue;
        const bool added = usual.empty() || crashes[0].tick < usual[0].tick;
        // A rock also turns a bird aside, into the floor.
        if (added && !crashes[0].hit && piece.id == "rock") continue;
        EXPECT_EQ(crashes[0].hit.has_value(), added) << piece.id << " in row " << row;
        caught += int{added};
      }
      EXPECT_GT(caught, 0) << piece.id;
    }
  }
}

TEST(BuildOffBlame, AWindIsNamedForTheFloorThatItBlowsABirdInto) {
  GrowingCourse course = bareCourse("flappy");
  put(course, {"downdraught", 12, 0});
  // The bird stops hovering, and falls to the floor in column 13.
  const auto crashes =
      CrashJudge(course).judge(Lane(course.course()), {}, rally::kLimitTicks).crashes;
  ASSERT_GE(crashes.size(), 2U);
  EXPECT_EQ(crashes[0].hit, std::nullopt);
  EXPECT_EQ(crashes[0].thrownBy, 0);
  EXPECT_EQ(crashes[1].culprit(), std::nullopt);
}

}  // namespace
}  // namespace arcade::test
