// The parts under client/view/state, each without any screen.

#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::ElementsAre;

/// Counts how many of its kind are alive.
class CountedScreen final : public BaseScreen {
 public:
  CountedScreen(std::string_view name, std::shared_ptr<int> counter)
      : name_(name), counter_(std::move(counter)) {}

  Phrase name() const override { return {name_}; }
  void show(Page& /*page*/) override {}
  bool stillApplies(AppState& /*app*/) override { return true; }

 private:
  std::string_view name_;
  std::shared_ptr<int> counter_;
};

class Navigating : public testing::Test {
 protected:
  Navigating() { navigator.setBase(make("base")); }

  std::unique_ptr<CountedScreen> make(std::string_view name) {
    return std::make_unique<CountedScreen>(name, counter);
  }
  long alive() const { return counter.use_count() - 1; }
  std::string_view top() {
    navigator.showTop();
    return navigator.shown()->name().source;
  }

  std::shared_ptr<int> counter = std::make_shared<int>();
  Navigator navigator;
};

TEST_F(Navigating, AScreenThatClosesItselfLivesUntilTheNextFrame) {
  navigator.open(make("sheet"));
  EXPECT_TRUE(navigator.showTop());
  EXPECT_FALSE(navigator.showTop());
  navigator.goBack();
  EXPECT_EQ(alive(), 2);
  EXPECT_EQ(top(), "base");
  EXPECT_EQ(alive(), 1);
}

TEST_F(Navigating, GoingBackClosesOnlyTheScreenThatIsShown) {
  navigator.open(make("first"));
  navigator.open(make("second"));
  ASSERT_EQ(top(), "second");
  navigator.open(make("third"));
  navigator.goBack();
  navigator.goBack();
  EXPECT_EQ(top(), "third");
  navigator.goBack();
  EXPECT_EQ(top(), "first");
}

TEST_F(Navigating, TheBaseChangesUnderWhatCoversIt) {
  navigator.open(make("sheet"));
  navigator.showTop();
  navigator.setBase(make("results"));
  EXPECT_FALSE(navigator.showTop());
  EXPECT_EQ(alive(), 2);
  navigator.closeAll();
  EXPECT_EQ(top(), "results");
  navigator.goBack();
  EXPECT_EQ(top(), "results");
}

class StateParts : public AppFixture {
 protected:
  void run(Micros duration) {
    for (const Micros end = server.now() + duration; server.now() < end;) {
      server.runUntil(server.now() + 5ms);
      path.deliver();
      connector.update(server.now());
    }
  }

  Settings settings{.name = "Red"};
  Translator inEnglish;
  Notices notices{platform, inEnglish, server.now()};
  Account account{platform, settings};
  Connector connector{platform, settings, account, notices, server.now()};
};

TEST_F(StateParts, AWarningStaysLongerThanGoodNewsAndBothAreReadOut) {
  notices.update(0s);
  notices.notify("Copied.");
  notices.update(4s);
  EXPECT_FALSE(notices.current());
  notices.warn("No room.");
  notices.update(11s);
  EXPECT_TRUE(notices.current());
  notices.update(13s);
  EXPECT_FALSE(notices.current());
  EXPECT_THAT(platform.announcements, ElementsAre("Copied."));
  EXPECT_THAT(platform.warnings, ElementsAre("No room."));
}

TEST_F(StateParts, SettingsAreSavedOnceForEachChange) {
  SettingsStore store(platform, {.name = "Red"});
  platform.saveProblem = Problem{ErrorCode::NotSaved, "The disk is full."};
  EXPECT_TRUE(store.saveIfChanged());
  EXPECT_FALSE(store.saveIfChanged());
  store.settings().muted = true;
  EXPECT_TRUE(store.saveIfChanged());
  EXPECT_TRUE(platform.saved.muted);
}

TEST_F(StateParts, SettingsThatNameNoRealBoardStillChooseOne) {
  const SettingsStore unknown(platform, {.game = "chess", .course = CourseKind::Chosen});
  EXPECT_EQ(unknown.chosenBoard(), (BoardId{findGame("runner", Mode::Rally), Mode::Rally}));
  const SettingsStore noSprint(platform, {.game = "flappy", .mode = Mode::Sprint});
  EXPECT_EQ(noSprint.chosenBoard().game->id, "flappy");
  EXPECT_EQ(noSprint.chosenBoard().mode, Mode::Rally);
}

TEST_F(StateParts, ATypedPasswordIsUsedButNotKeptUntilTheServerAcceptsIt) {
  settings.remember({"http://fake", "token", "id", "old"});
  account.usePassword("new");
  account.adopt("other token", "other id", "Blue");
  EXPECT_EQ(account.password(), "new");
  EXPECT_EQ(account.identity()->password, "old");
  EXPECT_EQ(account.id(), "other id");
}

TEST_F(StateParts, TheConnectorRemembersTheIdentityAndTheSeat) {
  connector.ask(msg::Create{"runner"});
  settings.server = "typed meanwhile";
  run(200ms);
  EXPECT_EQ(account.id(), connector.session()->self());
  EXPECT_EQ(settings.server, Settings{}.server);
  EXPECT_TRUE(settings.seated);

  connector.disconnect();
  EXPECT_TRUE(connector.inRoom()) << "until the frame is over";
  run(200ms);
  EXPECT_EQ(connector.session(), nullptr);
  EXPECT_FALSE(settings.seated);
}

}  // namespace
}  // namespace arcade::test
