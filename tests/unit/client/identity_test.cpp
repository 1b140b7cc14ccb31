#include <gmock/gmock.h>

#include "client/view/state/key_lookup.hpp"
#include "common/protocol/ids.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class IdentityScreen : public AppFixture {
 protected:
  void raceAndGoHome() {
    startRacing();
    waitFor(Screen::Results);
    app->state().leaveRoom();
    wait(1s);
  }

  void useKey(const std::string& key) {
    click("You");
    click("Key from another device");
    act({Typed{key}});
    click("Use it");
  }

  std::string board() { return **web.download("/api/v1/leaderboards/runner")->poll(); }
};

TEST_F(IdentityScreen, APlayerRenamesThemselves) {
  raceAndGoHome();
  clickEach({"You", "Rename"});
  act({KeyPress{Command::EraseAll}, Typed{"Rose"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(platform.saved.name, "Rose");
  EXPECT_THAT(board(), HasSubstr("Rose"));
}

TEST_F(IdentityScreen, ANameThatIsRefusedOrOnlyTypedChangesNothing) {
  raceAndGoHome();
  clickEach({"You", "Rename"});
  act({Edited{"Your name", "\u200B"}, KeyPress{Command::Confirm}});
  EXPECT_THAT(namesOf(Role::Paragraph), testing::Contains(platform.warnings.at(0)));
  act({Edited{"Your name", "Ro"}});
  click("Cancel");
  EXPECT_THAT(board(), HasSubstr("Red"));
  EXPECT_EQ(platform.saved.name, "Red");
}

TEST_F(IdentityScreen, ANameThatWasChangedWithoutAConnectionIsStoredAtTheNext) {
  raceAndGoHome();
  Settings settings = platform.saved;
  settings.name = "Rose";
  open(orThrow(parseSettings(encodeSettings(settings))), msg::Create{"runner"});
  EXPECT_THAT(board(), HasSubstr("Rose"));
  EXPECT_EQ(session().seat()->racer.name, "Rose");
}

TEST_F(IdentityScreen, ARaceOnOneDeviceKeepsTheNameThatWasGivenOnAnother) {
  raceAndGoHome();
  Visitor& other = greet({"Red", platform.saved.identities.at(0).token});
  other.send(msg::Rename{"Rose"});
  wait(1s);
  other.hangUp();

  click("Play with friends");
  click("Start");
  waitFor(Screen::Results);
  wait(1s);
  EXPECT_EQ(server.runs().size(), 2U);
  EXPECT_THAT(board(), HasSubstr("Rose"));
  EXPECT_EQ(platform.saved.name, "Rose");
}

TEST_F(IdentityScreen, TheErrorOfAWrongKeyGoesWhenTheRightOneIsTried) {
  Visitor& owner = create({"Owner"});
  makeReady({&owner});
  runToPhase(owner, Phase::Results);
  open();
  useKey("nonsense");
  EXPECT_THAT(namesOf(Role::Paragraph), testing::Contains(HasSubstr("not a key")));
  act({Edited{"Key from another device", owner.all<msg::Welcome>().at(0).token}});
  click("Use it");
  EXPECT_THAT(namesOf(Role::Dialog), ElementsAre("Play as Owner?"));
  EXPECT_THAT(namesOf(Role::Paragraph), testing::Not(testing::Contains(HasSubstr("not a key"))));
}

TEST_F(IdentityScreen, AKeyCarriesAnIdentityToAnotherDeviceWithoutRenamingIt) {
  raceAndGoHome();
  const auto first = platform.saved.identities;
  click("You");
  click("Copy my key");
  EXPECT_EQ(parseToken(platform.copied), first.at(0).token);

  open({.name = "Somebody"}, msg::ListRooms{});
  useKey(platform.copied);
  click("Yes, that is me");
  EXPECT_EQ(platform.saved.identities, first);
  EXPECT_EQ(platform.saved.name, "Red");

  click("Back");
  click("Play with friends");
  EXPECT_EQ(session().self(), first.at(0).id);
  EXPECT_THAT(board(), HasSubstr("\"Red\""));
}

TEST_F(IdentityScreen, LookingAtAKeyChangesNothingAnywhere) {
  Visitor& owner = create({"Owner"});
  makeReady({&owner});
  runToPhase(owner, Phase::Results);
  open();
  const Settings before = platform.saved;

  useKey(owner.all<msg::Welcome>().at(0).token);
  EXPECT_THAT(namesOf(Role::Dialog), ElementsAre("Play as Owner?"));
  EXPECT_FALSE(owner.closedByServer());
  click("Cancel");
  wait(2s);
  EXPECT_EQ(join(owner, {"Witness"}).room().players.at(0).racer.name, "Owner");
  EXPECT_EQ(platform.saved, before);
}

TEST_F(IdentityScreen, AMistypedKeyReplacesNothing) {
  raceAndGoHome();
  const auto before = platform.saved.identities;
  useKey(std::string(32, 'a'));
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("typing mistake")));
  EXPECT_EQ(platform.saved.identities, before);
}

TEST_F(IdentityScreen, APlayerDeletesTheirDataOnlyAfterConfirming) {
  raceAndGoHome();
  click("You");
  click("Delete my data");
  press(Command::Confirm);
  EXPECT_THAT(board(), HasSubstr("Red"));

  click("Delete my data");
  click("Delete");
  EXPECT_EQ(board(), R"({"entries":[],"next":null})");
  EXPECT_TRUE(platform.saved.identities.empty());
  EXPECT_EQ(platform.saved.name, "");
  EXPECT_NE(findControl("Add your name"), nullptr);
}

TEST_F(IdentityScreen, TheClientWorksOutTheSameIdsAsTheServer) {
  for (int player = 0; player < 20; ++player) {
    const msg::Welcome welcome = greet({"Someone"}).all<msg::Welcome>().at(0);
    EXPECT_EQ(playerIdOf(welcome.token), welcome.id);
  }
}

}  // namespace
}  // namespace arcade::test
