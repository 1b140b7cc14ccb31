#include "common/build_off/growing_course.hpp"

#include <limits>
#include <set>

#include "common/build_off/way.hpp"
#include "common/courses/clear.hpp"
#include "common/games/rally/crowding.hpp"
#include "tests/unit/build_off/bare_course.hpp"

namespace arcade::test {
namespace {

using namespace build_off;

Place middleOfTile(int x, int y) {
  return {x * Place::kTile + Place::kTile / 2, y * Place::kTile + Place::kTile / 2};
}

Placement landed(const GrowingCourse& course, std::string_view piece, int x, int y) {
  return course.landingOf(*findPiece(*course.course().game, piece), middleOfTile(x, y));
}

class EachBuildOff : public testing::TestWithParam<const char*> {
 protected:
  const GameInfo& game = rallyOf(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Games, EachBuildOff, testing::Values("runner", "flappy", "swing"));

TEST_P(EachBuildOff, EveryPieceCanBePlacedAndRemovedWithoutATrace) {
  const GrowingCourse bare = bareCourse(game.id);
  for (const Piece& piece : piecesOf(game)) {
    if (piece.role == Piece::Role::Remover) continue;
    SCOPED_TRACE(piece.id);
    ASSERT_EQ(std::ssize(piece.tiles), piece.width * piece.height);
    ASSERT_LE(piece.width, kMostPieceWidth);
    GrowingCourse course = bare;
    const Placement at = landed(course, piece.id, 30, 5);
    put(course, at);
    EXPECT_NE(course.course(), bare.course());
    EXPECT_EQ(course.without(0).course(), bare.course());
    put(course, {"eraser", at.x + piece.width - 1, at.y + piece.height - 1});
    EXPECT_EQ(course.course(), bare.course());
    EXPECT_TRUE(course.pieces().empty());
  }
}

TEST_P(EachBuildOff, HandsHoldThreeKindsWithATrapAndInTimeEveryKind) {
  std::set<const Piece*> dealt;
  for (int round = 1; round <= kDefaultRounds; ++round) {
    for (Seed seed = 0; seed < 40; ++seed) {
      const auto hand = dealHand(game, round, seed);
      ASSERT_EQ(std::set(hand.begin(), hand.end()).size(), std::size_t{kHandSize});
      EXPECT_TRUE(std::ranges::any_of(hand, &Piece::hurts));
      for (const Piece* piece : hand) {
        EXPECT_LE(piece->firstRound, round);
        EXPECT_TRUE(round > 1 || piece->role != Piece::Role::Remover);
        dealt.insert(piece);
      }
    }
  }
  EXPECT_EQ(dealt.size(), piecesOf(game).size());
}

TEST_P(EachBuildOff, StartingCoursesDifferAndHaveAShortWay) {
  std::set<std::string> ids;
  for (Seed seed = 0; seed < 50; ++seed) ids.insert(GrowingCourse(game, seed).course().id());
  EXPECT_EQ(ids.size(), 50U);

  const GrowingCourse course(game, 7);
  EXPECT_EQ(course.course(), GrowingCourse(game, 7).course());
  const std::optional<Way> way = findWay(course.course(), {});
  ASSERT_TRUE(way);
  const ClearCheck clear = checkClear(course.course(), *way);
  EXPECT_TRUE(clear.cleared());
  EXPECT_NEAR(clear.tick, 22 * kTicksPerSecond, 5 * kTicksPerSecond);
}

TEST_P(EachBuildOff, TheLongestGameFindsRoomForEveryPiece) {
  GrowingCourse course(game, 3);
  Dice dice(3, 0);
  for (int turn = 0; turn < kMostRounds * kMostBuilders; ++turn) {
    const Piece& piece = *dealHand(game, 1 + turn / kMostBuilders, turn).at(turn % 2);
    Placement at;
    for (int tries = 0; tries < 3 && course.misfitOf(at); ++tries)
      at = landed(course, piece.id, dice.between(0, 150), dice.between(0, 12));
    put(course, at);
  }
  EXPECT_EQ(std::ssize(course.pieces()), kMostRounds * kMostBuilders);
  EXPECT_TRUE(parseCourseFile(course.course().drawing->text));
}

TEST_P(EachBuildOff, NothingFitsOutsideTheCourseOrAtItsEnds) {
  constexpr int kLeast = std::numeric_limits<int>::min();
  constexpr int kMost = std::numeric_limits<int>::max();
  const GrowingCourse course = bareCourse(game.id);
  const auto [first, end] = course.buildable();
  for (const Piece& piece : piecesOf(game)) {
    const std::string id(piece.id);
    const int row = landed(course, id, 30, 5).y;
    for (const int x : {kLeast, -1, first - 1, end - piece.width + 1, kMost})
      EXPECT_TRUE(course.misfitOf({id, x, row})) << id << x;
    for (const int y : {kLeast, -1, game.tuning.grid->cellsPerSlice - piece.height + 1, kMost})
      EXPECT_TRUE(course.misfitOf({id, 30, y})) << id << y;
    if (piece.role == Piece::Role::Remover) continue;
    EXPECT_EQ(landed(course, id, -500, 900).x, first);
    EXPECT_FALSE(course.misfitOf(landed(course, id, 900, -500))) << id;
  }
  EXPECT_TRUE(course.misfitOf({"anvil", 30, 3}));
}

TEST(BuildOffPieces, OnlyDrawnSideViewsHaveThem) {
  EXPECT_TRUE(piecesOf(rallyOf("breakout")).empty());
  EXPECT_TRUE(piecesOf(*findGame("runner")).empty());
  EXPECT_TRUE(piecesOf(*findGame("runner", Mode::Rally, 1)).empty());
}

TEST(GrowingCourse, AMisfitNamesThePieceInTheWay) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"crate", 20, 1});
  put(course, {"pit", 30, 0});
  EXPECT_EQ(course.misfitOf({"mud", 19, 1}).value().piece, 0);
  EXPECT_EQ(course.misfitOf({"pit", 32, 0}).value().piece, 1);
  EXPECT_FALSE(course.misfitOf({"pit", 33, 0}));
  EXPECT_TRUE(course.misfitOf({"crate", 40, 0}));
  EXPECT_TRUE(course.misfitOf({"pit", 40, 1}));
  EXPECT_TRUE(course.misfitOf({"eraser", 21, 1}));
}

TEST(GrowingCourse, APieceTakesACoinsPlaceButNotALanterns) {
  CourseDraft draft = CourseDraft::of(bareCourse("swing").course());
  draft.slices[20][6] = 'o';
  draft.slices[30][12] = 'T';
  const GrowingCourse course(*courseOf(draft), {});
  EXPECT_FALSE(course.misfitOf({"bat", 20, 6}));
  EXPECT_EQ(course.misfitOf({"bat", 30, 12}).value().piece, std::nullopt);
  EXPECT_TRUE(course.misfitOf({"eraser", 30, 12}));
}

TEST(GrowingCourse, ACrowdedPlaceTakesNoMoreThings) {
  CourseDraft draft = CourseDraft::of(bareCourse("runner").course());
  for (int coin = 0; coin < rally::kMaxThingsInView; ++coin)
    draft.slices[20 + coin / 10][1 + coin % 10] = 'o';
  const GrowingCourse course(*courseOf(draft), {});
  EXPECT_EQ(course.misfitOf({"crate", 33, 1}).value().reason, rally::Crowding{}.message());
  EXPECT_FALSE(course.misfitOf({"crate", 34, 1}));
}

TEST(GrowingCourse, AStandingPieceDropsToWhatCanCarryIt) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"road", 30, 3});
  put(course, {"pit", 40, 0});
  EXPECT_EQ(landed(course, "crate", 20, 9), (Placement{"crate", 20, 1}));
  EXPECT_EQ(landed(course, "crate", 31, 9), (Placement{"crate", 31, 4}));
  EXPECT_EQ(landed(course, "crate", 31, 2), (Placement{"crate", 31, 1}));
  EXPECT_EQ(landed(course, "crate", 42, 2), (Placement{"crate", 43, 1}));
  EXPECT_EQ(landed(course, "vulture", 20, 9), (Placement{"vulture", 20, 9}));
  EXPECT_EQ(landed(course, "pit", 21, 9), (Placement{"pit", 20, 0}));
}

TEST(GrowingCourse, AHangingPieceReachesTheTopAndStepsAside) {
  GrowingCourse course = bareCourse("flappy");
  const Placement first = landed(course, "thorny_bamboo", 20, 2);
  EXPECT_EQ(first, (Placement{"thorny_bamboo", 20, 8}));
  put(course, first);
  EXPECT_EQ(landed(course, "thorny_bamboo", 20, 2), (Placement{"thorny_bamboo", 21, 8}));
}

TEST(GrowingCourse, TheRemoverSnapsToANearPiece) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"crate", 20, 1});
  put(course, {"pit", 26, 0});
  EXPECT_EQ(landed(course, "eraser", 22, 4), (Placement{"eraser", 20, 1}));
  EXPECT_EQ(landed(course, "eraser", 25, 2), (Placement{"eraser", 26, 0}));
  EXPECT_TRUE(course.misfitOf(landed(course, "eraser", 45, 2)));
}

}  // namespace
}  // namespace arcade::test
