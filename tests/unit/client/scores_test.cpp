#include <gmock/gmock.h>

#include "client/core/playback.hpp"
#include "client/view/sheets/replay_sheet.hpp"
#include "common/protocol/ids.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using client::KeyPress;
using client::Typed;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr client::Vec kLeaderboardsButton{117, 605};
constexpr client::Vec kYouButton{257, 605};
constexpr client::Vec kWatchFirstRow{940, 205};
constexpr client::Vec kRaceFirstRow{1035, 205};

class ScoreScreens : public AppFixture {
 protected:
  /// Someone else's stored run, which beats one with no jump.
  Visitor& champion() {
    Visitor& player = create({"Champion"});
    makeReady({&player});
    playWell(player, 3);
    runToPhase(player, Phase::Results);
    return player;
  }

  client::RankCard::Text rankCard() {
    waitFor(Screen::Results);
    wait(1s);
    return app->results().rankCard().text();
  }

  void raceAndGoHome() {
    startRacing();
    waitFor(Screen::Results);
    app->state().leaveRoom();
    wait(1s);
  }
};

TEST_F(ScoreScreens, TheResultsGiveTheRankThePersonalBestAndTheNextToBeat) {
  const std::string toBeat = std::to_string(storedRunOf(champion()).score);
  startRacing();
  EXPECT_EQ(rankCard().headline, "Personal best! You are 2nd of all time.");
  EXPECT_EQ(rankCard().detail, "Next to beat: " + toBeat + ", by Champion");

  press(Command::Confirm);
  waitFor(Screen::Race);
  EXPECT_EQ(rankCard().headline, "Your best is 1, 2nd of all time.");
}

TEST_F(ScoreScreens, ALinkThatIsOpenedWhileAPlaceIsHeldGetsWhatItAsksFor) {
  const Visitor& host = champion();
  const std::string code = host.room().code;
  open({.name = "Red"}, msg::Join{code, true});
  ASSERT_EQ(session().seat(), nullptr);
  open(platform.saved, msg::Join{code, false});
  EXPECT_NE(session().seat(), nullptr);

  open(platform.saved, msg::RaceGhost{storedRunOf(host).id});
  EXPECT_NE(session().room()->code, code);
  EXPECT_TRUE(session().room()->ghost);
}

TEST_F(ScoreScreens, TheResultsSayWhenARunIsNotStoredYet) {
  startRacing({.game = "runner", .course = CourseKind::Daily});
  server.setStoreStalled(true);
  EXPECT_EQ(rankCard().headline, "Your run is not stored yet.");
  server.setStoreStalled(false);
  EXPECT_EQ(rankCard().headline, "Personal best! You are 1st today.");
}

TEST_F(ScoreScreens, TheResultsSayWhenTheStoreWasTooFullForTheRace) {
  server.setStoreFull(true);
  startRacing();
  EXPECT_EQ(rankCard().headline, "This race was unranked.");
}

TEST_F(ScoreScreens, ARowIsWatchedAndThenRaced) {
  const Replay run = storedRunOf(champion());
  open();
  click(kLeaderboardsButton);
  EXPECT_EQ(platform.title, "Arcade - Leaderboards");
  click(kWatchFirstRow);
  EXPECT_EQ(platform.title, "Arcade - Replay");
  press(Command::Back);

  click(kRaceFirstRow);
  ASSERT_EQ(app->screen(), Screen::Lobby);
  press(Command::Confirm);
  EXPECT_EQ(race().course(), run.course);
  EXPECT_EQ(rankCard().headline, "A ghost race is unranked.");
}

TEST_F(ScoreScreens, AGuestRacesARowAloneAndKeepsTheirSeat) {
  const Visitor& host = champion();
  open({.name = "Red"}, msg::Join{host.room().code});
  client::raceStoredRun(app->state(), storedRunOf(host).id);
  act({});
  EXPECT_EQ(app->screen(), Screen::Practice);
  EXPECT_EQ(host.room().players.size(), 2U);
  EXPECT_FALSE(host.room().ghost);
}

TEST_F(ScoreScreens, AReplayPausesSeeksAndChangesSpeed) {
  const Replay replay = pilotedRun({&Runner::kInfo}, Skill::Hard);
  open();
  auto owned = std::make_unique<client::ReplaySheet>(replay);
  const client::ReplaySheet& sheet = *owned;
  app->state().open(std::move(owned));
  const auto ticksInASecond = [&] {
    const double before = sheet.playback()->clock();
    wait(1s);
    return sheet.playback()->clock() - before;
  };
  EXPECT_NEAR(ticksInASecond(), 60, 2);
  press(Command::Up);
  EXPECT_NEAR(ticksInASecond(), 120, 4);
  press(Command::Action);
  EXPECT_EQ(ticksInASecond(), 0);

  const double paused = sheet.playback()->clock();
  press(Command::Right);
  EXPECT_EQ(sheet.playback()->clock(), paused + 300);
  click({720, 606});
  EXPECT_NEAR(sheet.playback()->clock() / replay.ticks, 0.5, 0.05);
}

TEST(Playback, GivesTheSameLaneHoweverAMomentIsReached) {
  for (const Course& course : everyCourse()) {
    const Replay replay = pilotedRun(course, Skill::Medium);
    client::Playback direct(replay);
    client::Playback winding(replay);
    direct.seek(200);
    for (const double clock : {90.0, 1e9, -5.0, 350.0, 200.0}) winding.seek(clock);
    EXPECT_EQ(winding.present().hash(), direct.present().hash()) << labelOf(course);
    winding.seek(1e9);
    EXPECT_EQ(winding.present().run().score, replay.score) << labelOf(course);
  }
}

TEST_F(ScoreScreens, ABoardThatCannotBeReachedIsTriedAgain) {
  champion();
  open();
  web.reachable = false;
  click(kLeaderboardsButton);
  click(kWatchFirstRow);
  EXPECT_EQ(platform.title, "Arcade - Leaderboards");
  web.reachable = true;
  wait(4s);
  click(kWatchFirstRow);
  EXPECT_EQ(platform.title, "Arcade - Replay");
}

TEST_F(ScoreScreens, APlayerRenamesThemselves) {
  raceAndGoHome();
  click(kYouButton);
  click({150, 298});
  act({KeyPress{Command::EraseAll}, Typed{"Rose"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(platform.saved.name, "Rose");
  EXPECT_THAT(**web.download("/api/v1/leaderboards/runner")->poll(), HasSubstr("Rose"));
}

TEST_F(ScoreScreens, AKeyCarriesAnIdentityToAnotherDevice) {
  raceAndGoHome();
  const auto first = platform.saved.identities;
  click(kYouButton);
  click({700, 298});
  EXPECT_EQ(parseToken(platform.copied), first.at(0).token);

  open({});
  click(kYouButton);
  click({700, 525});
  act({KeyPress{Command::Paste}, KeyPress{Command::Confirm}});
  click({450, 398});
  EXPECT_EQ(platform.saved.identities, first);
  EXPECT_EQ(platform.saved.name, "Red");
}

TEST_F(ScoreScreens, AMistypedKeyReplacesNothing) {
  raceAndGoHome();
  const auto before = platform.saved.identities;
  click(kYouButton);
  click({700, 525});
  act({Typed{std::string(32, 'a')}, KeyPress{Command::Confirm}});
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("typing mistake")));
  EXPECT_EQ(platform.saved.identities, before);
}

TEST_F(ScoreScreens, APlayerDeletesTheirDataOnlyAfterConfirming) {
  raceAndGoHome();
  const auto board = [this] { return **web.download("/api/v1/leaderboards/runner")->poll(); };
  click(kYouButton);
  click({150, 525});
  press(Command::Confirm);
  EXPECT_THAT(board(), HasSubstr("Red"));

  click({150, 525});
  click({450, 398});
  EXPECT_EQ(board(), R"({"entries":[],"next":null})");
  EXPECT_TRUE(platform.saved.identities.empty());
}

}  // namespace
}  // namespace arcade::test
