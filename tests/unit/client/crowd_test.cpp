#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

class Crowd : public AppFixture {
 protected:
  /// The row of the player at this device, whom the lists mark as "you".
  client::UiNode ownRow() const {
    for (const client::UiNode& node : platform.tree.nodes) {
      if (node.role == client::Role::ListItem && node.name.find("Red, you") != std::string::npos)
        return node;
    }
    throw std::runtime_error("the player has no row on " + platform.title);
  }
};

TEST_F(Crowd, TheLastOfAHundredFindsAReadableRowInTheLobbyAndTheResults) {
  Visitor& host = create({"Host"}, {.game = "flappy", .size = limits::kMaxSeats});
  for (int seat = 2; seat < limits::kMaxSeats; ++seat) {
    host.send(msg::AddBot{Skill::Hard});
    server.advance(100ms);
  }
  open({.name = "Red"}, msg::Join{host.room().code});
  ASSERT_EQ(session().seat()->racer.seat, limits::kMaxSeats - 1);
  EXPECT_GE(ownRow().rect.h, 16);

  click("Ready");
  EXPECT_TRUE(session().seat()->ready);
  makeReady({&host});
  waitFor(Screen::Results);
  wait(2s);
  EXPECT_GE(ownRow().rect.h, 16);
}

}  // namespace
}  // namespace arcade::test
