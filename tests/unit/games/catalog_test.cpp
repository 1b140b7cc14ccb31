// What the rest of the program assumes about every game and mode, including ones yet to be added.

#include <gtest/gtest.h>

#include "common/games/lane.hpp"
#include "common/wording/wording.hpp"

namespace arcade::test {
namespace {

TEST(Catalog, EveryGameHasItsWordsAndAGoalForEachMode) {
  for (const GameInfo* game : allGames()) {
    SCOPED_TRACE(game->id);
    const GameWords& words = wordsOf(*game);
    EXPECT_NE(words.title, "");
    EXPECT_NE(words.pitch, "");
    for (const Mode mode : game->modes()) EXPECT_TRUE(words.goals.contains(mode)) << nameOf(mode);
    if (game->isRally()) {
      EXPECT_EQ(words.attacks.size(), game->attacks.size());
    }
  }
}

TEST(Catalog, EveryGameHasTheDefaultModeAndAFinishLineWhereOneIsNeeded) {
  for (const GameInfo* game : currentGames()) {
    SCOPED_TRACE(game->id);
    EXPECT_TRUE(game->has(kDefaultMode));
    for (const Mode mode : game->modes()) {
      EXPECT_TRUE(!infoOf(mode).hasFinishLine ||
                  Lane({findGame(game->id, mode), mode}).finishLine() > 0)
          << nameOf(mode);
    }
  }
}

TEST(Catalog, AMenuKeepsTheModeWhereTheNextGameHasIt) {
  EXPECT_EQ(findGame("swing")->modeOrFirst(Mode::Sprint), Mode::Sprint);
  EXPECT_EQ(findGame("flappy")->modeOrFirst(Mode::Sprint), Mode::Rally);
}

TEST(Modes, ARaceToAFinishLineHasATimeLimitAndLessTimeForStragglers) {
  for (const ModeInfo& mode : kModes) {
    if (!mode.hasFinishLine) continue;
    SCOPED_TRACE(mode.id);
    EXPECT_GT(mode.stragglerTicks, 0);
    EXPECT_GT(mode.limitTicks.value_or(0), mode.stragglerTicks);
  }
}

// Stored boards are sorted by these numbers, so they can never change.
TEST(Modes, BoardCostsAreThoseInTheDatabase) {
  EXPECT_EQ(infoOf(Mode::Survival).boardCost(12, 3000), -12);
  EXPECT_EQ(infoOf(Mode::Sprint).boardCost(12, 3000), 3000);
}

}  // namespace
}  // namespace arcade::test
