#include "common/build_off/bot_placing.hpp"

#include "common/build_off/trap_trial.hpp"
#include "tests/unit/build_off/bare_course.hpp"

namespace arcade::test {
namespace {

using namespace build_off;

TEST(BotPlacing, WantsOnlyPiecesOfItsHandThatFitAndOneLeavesAWay) {
  for (const char* game : {"runner", "flappy", "swing"}) {
    const GrowingCourse course(rallyOf(game), 1);
    const Way way = findWay(course.course(), {}).value();
    const auto hand = dealHand(rallyOf(game), 3, 1);
    for (const Skill skill : {Skill::Easy, Skill::Hard}) {
      const std::vector<Placement> places = placesWanted(course, way, hand, "bot", skill, 1);
      for (const Placement& place : places) {
        ASSERT_FALSE(course.misfitOf(place));
        EXPECT_EQ(std::ranges::count(hand, place.piece, &Piece::id), 1);
      }
      EXPECT_TRUE(std::ranges::any_of(places, [&](const Placement& place) {
        GrowingCourse grown = course;
        grown.add({place});
        return findWay(grown.course(), way).has_value();
      })) << game;
    }
  }
}

TEST(BotPlacing, AHardBotBuildsOnItsOwnPiece) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"crate", 20, 1});
  put(course, {"crate", 45, 1}, "bot");
  const Way way = findWay(course.course(), {}).value();
  const std::array hand{findPiece(rallyOf("runner"), "crate")};
  const auto wanted = [&](const PlayerId& bot, Seed seed) {
    return placesWanted(course, way, hand, bot, Skill::Hard, seed).at(0);
  };
  // Now and then it tries somewhere else, so only the sum over some seeds tells.
  int columnsApart = 0;
  for (Seed seed = 0; seed < 4; ++seed)
    columnsApart += wanted("bot", seed).x - wanted("ann", seed).x;
  EXPECT_GT(columnsApart, 4 * 5);
  EXPECT_EQ(wanted("ann", 1), wanted("ann", 1));
}

TEST(BotPlacing, RemovesTheRivalsPieceThatCaughtMost) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"crate", 20, 1}, "bot");
  put(course, {"crate", 30, 1});
  put(course, {"crate", 40, 1});
  for (const int piece : {0, 0, 0, 1, 2, 2}) course.countCrash(piece);
  const std::array hand{&kRemover};
  EXPECT_EQ(placesWanted(course, {}, hand, "bot", Skill::Medium, 1).at(0),
            (Placement{"eraser", 40, 1}));
}

TEST(TrapTrial, TellsATightPlaceFromAHarmlessOneAndFromNoWay) {
  GrowingCourse course = bareCourse("runner");
  put(course, {"crate", 30, 1});
  const WatchedWay way(course.course(), findWay(course.course(), {}).value());
  const auto rehearsed = [&](const Placement& trap) {
    TrapTrial trial = TrapTrial::begin(course, way, trap).value();
    for (Seed seed = 0; seed < 10; ++seed) trial.rehearse(seed);
    return trial.crashesPerThousand();
  };
  EXPECT_GT(rehearsed({"barricade", 45, 1}), 2 * rehearsed({"vulture", 45, 9}));
  EXPECT_FALSE(TrapTrial::begin(course, way, {"barricade", 33, 1}));
}

}  // namespace
}  // namespace arcade::test
