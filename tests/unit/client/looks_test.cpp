#include <gmock/gmock.h>

#include "client/view/draw/critter.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using Looks = AppFixture;

TEST_F(Looks, AMedalUnlocksOneThatEveryoneInARoomThenSees) {
  open();
  clickEach({"You", "Your look", "Flower, from 1 point"});
  EXPECT_EQ(app->state().settings().look, Look{});

  app->state().tour().note(tour().front().runFor(Medal::Silver), false);
  frame();
  clickEach({"Flower", "Party hat, from 4 points", "Colour", "Cherry", "Back", "Back",
             "Play with friends"});
  waitFor(Screen::Lobby);
  EXPECT_EQ(session().room()->players.front().racer.look, (Look{.hat = 1, .color = 1}));
}

TEST(WonColours, AreUnlikeEachOtherAndEverySeats) {
  std::vector<client::Color> others;
  others.reserve(8 + Look::kColors);
  for (int seat = 0; seat < 8; ++seat) others.push_back(client::colorOf({.seat = seat}));
  for (int won = 1; won <= Look::kColors; ++won) {
    const client::Color color = client::colorOf({.look = Look{.color = won}});
    for (const client::Color& other : others)
      EXPECT_GT(std::hypot(color.r - other.r, color.g - other.g, color.b - other.b), 0.3F) << won;
    others.push_back(color);
  }
}

}  // namespace
}  // namespace arcade::test
