#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using testing::ElementsAre;

class Password : public AppFixture {
 protected:
  Password() : AppFixture({.password = "open sesame"}) {}

  void type(const std::string& password) {
    ASSERT_EQ(platform.title, "Arcade - Password");
    act({Typed{password}});
    press(Command::Confirm);
  }
};

TEST_F(Password, IsAskedForUntilItIsRightAndThenRememberedForThatServer) {
  open({.name = "Red"}, msg::Create{"swing"});
  type("open barley");
  EXPECT_EQ(platform.saved.identityOn("http://fake"), nullptr);
  type("open sesame");
  EXPECT_EQ(session().room().value().game, "swing");
  EXPECT_THAT(platform.warnings, ElementsAre("That is not this server's password."));

  open(orThrow(parseSettings(encodeSettings(platform.saved))));
  EXPECT_EQ(app->screen(), Screen::Lobby);
}

TEST_F(Password, ThatHasChangedIsAskedForAgainAndThePlayerStaysThemselves) {
  const std::string token(32, 'a');
  open({.name = "Red", .identities = {{"http://fake", token, "", "old", "Red"}}},
       msg::Create{"swing"});
  EXPECT_THAT(namesOf(Role::Dialog), ElementsAre("The password has changed"));
  EXPECT_THAT(platform.warnings, testing::IsEmpty());
  type("open sesame");
  EXPECT_EQ(session().token(), token);
  EXPECT_EQ(platform.saved.identities.front().password, "open sesame");
}

TEST_F(Password, IsNeitherDrawnNorPrinted) {
  open({.name = "Red"}, msg::Create{"swing"});
  const auto glyphsAfterTyping = [this](const std::string& password) {
    act({KeyPress{Command::EraseAll}, Typed{password}});
    std::vector<Vec> glyphs;
    for (const Mesh::Vertex& vertex : frame().vertices) {
      if (vertex.softness < 0) glyphs.push_back(vertex.local);
    }
    return glyphs;
  };
  EXPECT_EQ(glyphsAfterTyping("abc"), glyphsAfterTyping("xyz"));
  EXPECT_EQ(control("Password").value, "•••");
  EXPECT_EQ(control("Password").kind, FieldKind::Password);
}

TEST_F(Password, IsAskedForOnceWhenTheBoardsAreOpenedFirst) {
  open();
  click("Leaderboards");
  type("open sesame");
  EXPECT_EQ(platform.title, "Arcade - Leaderboards");
  press(Command::Back);
  click("Play with friends");
  waitFor(Screen::Lobby);
}

}  // namespace
}  // namespace arcade::test
