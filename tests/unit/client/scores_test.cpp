#include <gmock/gmock.h>

#include "client/core/playback.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;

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

  /// The paragraphs on the results screen.
  std::vector<std::string> resultTexts() {
    waitFor(Screen::Results);
    wait(1s);
    return namesOf(client::Role::Paragraph);
  }
};

TEST_F(ScoreScreens, TheResultsGiveTheRankThePersonalBestAndTheNextToBeat) {
  const std::string toBeat = std::to_string(storedRunOf(champion()).score);
  startRacing();
  EXPECT_THAT(resultTexts(), Contains("Personal best! You are 2nd of all time."));
  EXPECT_THAT(resultTexts(), Contains("Next to beat: " + toBeat + ", by Champion"));

  press(Command::Confirm);
  waitFor(Screen::Race);
  EXPECT_THAT(resultTexts(), Contains("Your best is 1, 2nd of all time."));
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

TEST_F(ScoreScreens, AScoreOfNothingIsNoPersonalBest) {
  startRacing({.game = "flappy"});
  EXPECT_THAT(resultTexts(), Contains("Score a point to start climbing."));
}

TEST_F(ScoreScreens, TheResultsSayWhenARunIsNotStoredYet) {
  startRacing({.game = "runner", .course = CourseKind::Daily});
  server.setStoreStalled(true);
  EXPECT_THAT(resultTexts(), Contains("Your run is not stored yet."));
  server.setStoreStalled(false);
  EXPECT_THAT(resultTexts(), Contains("Personal best! You are 1st today."));
}

TEST_F(ScoreScreens, TheResultsSayWhenTheStoreWasTooFullForTheRace) {
  server.setStoreFull(true);
  startRacing();
  EXPECT_THAT(resultTexts(), Contains("This race was unranked."));
}

TEST_F(ScoreScreens, ARowIsWatchedAndThenRaced) {
  const Replay run = storedRunOf(champion());
  open({.name = "Red", .mode = Mode::Survival});
  click("Leaderboards");
  EXPECT_EQ(platform.title, "Arcade - Leaderboards");
  clickEach({"Champion*", "Watch"});
  EXPECT_EQ(platform.title, "Arcade - Replay");
  press(Command::Back);

  clickEach({"Champion*", "Race it"});
  ASSERT_EQ(app->screen(), Screen::Race);
  EXPECT_EQ(race().course(), run.course);
  EXPECT_THAT(resultTexts(), Contains("A ghost race is unranked."));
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
  app->state().navigator().open(std::move(owned));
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
  click("Position");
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
  open({.name = "Red", .mode = Mode::Survival});
  web.reachable = false;
  click("Leaderboards");
  EXPECT_EQ(findControl("Champion*"), nullptr);
  EXPECT_THAT(namesOf(client::Role::Paragraph), Contains("No answer."));
  web.reachable = true;
  wait(4s);
  clickEach({"Champion*", "Watch"});
  EXPECT_EQ(platform.title, "Arcade - Replay");
}

}  // namespace
}  // namespace arcade::test
