// A lone player's tries at a course of the tour, or at today's.

#include <gmock/gmock.h>

#include "client/view/games/rally_layout.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "common/protocol/binary.hpp"
#include "common/wording/wording.hpp"
#include "tests/unit/client/app_fixture.hpp"
#include "tests/unit/client/race_unseen.hpp"
#include "tests/unit/client/tour_runs.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class Trials : public AppFixture {
 protected:
  static const GameInfo& runner() { return *findGame("runner", Mode::Rally); }
  static const TourCourse& course() { return tourOf(runner())[0]; }
  static std::string named(Medal medal) { return english(titleOf(medal)); }

  TourProgress& progress() { return app->state().tour(); }
  const Lane& lane() { return race().own()->present(); }
  const Practice& practice() {
    return dynamic_cast<PracticeScreen&>(*app->state().navigator().shown()).practice();
  }
  std::vector<std::string> paragraphs() const { return namesOf(Role::Paragraph); }
  std::string ghosts() const {
    for (const std::string& name : namesOf(Role::Group)) {
      if (name.starts_with("Ghosts")) return name;
    }
    return {};
  }

  void start(const BoardId& board = course().board(), const std::string& rival = {}) {
    app->state().solo().start(board, rival);
    act({});
    waitFor(Screen::Race);
    awaitGo();
  }
  void awaitGo() {
    while (race().clock() < 0) frame();
  }
  void retry() {
    press(Command::Restart);
    awaitGo();
  }
  void playFrame(const Lane& next, Skill skill) {
    const Intent intent = intentOf(next, {skill, 1001});
    held.move = intent.steering.value;
    frame(std::vector<InputEvent>(intent.presses, KeyPress{Command::Action}));
    held.move = 0;
  }
  void raceUntil(Tick tick, Skill skill = Skill::Hard) {
    while (!lane().over() && lane().tick() < tick) {
      Lane next = lane();
      next.step(race().own()->unstepped());
      playFrame(next, skill);
    }
  }
  /// Returns the time, once its rank is there too.
  Tick awaitResult() {
    waitFor(Screen::Results);
    wait(500ms);
    return lane().tick();
  }
  Tick finishUnseen(Skill skill = Skill::Hard) {
    raceUnseen(*app, server, path, {skill, 1001});
    return awaitResult();
  }
  void idleThroughPractice() {
    const Micros usual = std::exchange(frameTime, 100ms);
    while (namesOf(Role::Dialog).empty()) frame();
    frameTime = usual;
  }
  Tick finishPractice() {
    while (!practice().present().over()) {
      Practice next = practice();
      next.advance(frameTime);
      playFrame(next.present(), Skill::Hard);
    }
    wait(2s);
    return practice().present().tick();
  }
  /// Has the server know the player, with a run on the course.
  Replay rankOwn(Skill skill) {
    start();
    const Replay own = tourRun(course(), skill, session().self(), "Red");
    web.rank(own);
    return own;
  }
};

TEST_F(Trials, AGuestsFirstFinishEarnsAMedalAndARankAndLeadsOn) {
  open({});
  start();
  EXPECT_THAT(ghosts(), AllOf(HasSubstr("Bronze"), Not(HasSubstr("Your best"))));
  raceUntil(kMaxRunTicks);
  wait(1s);
  EXPECT_THAT(namesOf(Role::Group), Contains("Coach"));
  EXPECT_THAT(paragraphs(), Not(Contains(HasSubstr("watching")))) << "it has had its second";
  const Tick ticks = awaitResult();
  const MedalTimes& times = course().medals.times;
  const Medal medal = times.medalFor(ticks);
  ASSERT_NE(medal, Medal::None);

  EXPECT_THAT(paragraphs(), Contains(english(clockTime(ticks))));
  EXPECT_THAT(paragraphs(), Contains("New medal: " + named(medal) + "!"));
  EXPECT_THAT(paragraphs(),
              Contains("Next medal: " + named(medalAfter(medal)) + ", " +
                       english(gapText(ticks - times.of(medalAfter(medal)))) + " faster"));
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("You are 1st")));
  EXPECT_THAT(paragraphs(), Contains(ContainsRegex("Champion [0-9]+\\.[0-9], Gold")));
  EXPECT_THAT(platform.sounds, Contains(Sound::Medal).Times(1));
  EXPECT_EQ(session().results()->standings.size(), 1U) << "a ghost is no racer";
  EXPECT_FALSE(progress().bestOn(course()).value().onlyOnDevice);
  EXPECT_THAT(platform.saved.bests, IsEmpty()) << "that is for the seeds' courses";
  EXPECT_EQ(findControl("Beat my time"), nullptr);
  clickEach({"Add your name", "Cancel"});

  retry();
  EXPECT_THAT(ghosts(), AllOf(HasSubstr("Your best " + english(clockTime(ticks))),
                              HasSubstr(named(medalAfter(medal)))));
  while (lane().rallyStatus()->act() == 0) raceUntil(lane().tick() + 10, Skill::Easy);
  frame();
  const Tick slower = finishUnseen(Skill::Easy);
  EXPECT_THAT(platform.announcements,
              Contains(ContainsRegex("^Your best: \\+.* " + named(medalAfter(medal)))));
  EXPECT_THAT(paragraphs(), Contains(english(gapText(slower - ticks)) + " behind your best"));
  EXPECT_THAT(paragraphs(), Not(Contains(StartsWith("New medal"))));

  click("Next course");
  waitFor(Screen::Race);
  EXPECT_EQ(race().course(), courseAfter(course()).course);
  press(Command::Back);
  click("The tour");
  EXPECT_EQ(app->screen(), "The tour");
  EXPECT_FALSE(app->state().inRoom());
}

TEST_F(Trials, OneKeyRetriesAtAnyMomentAndThePictureGoesStraightToTheCountdown) {
  const auto retriesQuickly = [this] {
    const RaceId before = race().start().race;
    const Micros pressedAt = server.now();
    path.stall(100ms);
    frame({KeyPress{Command::Restart}});
    frame();
    EXPECT_THAT(platform.title, testing::EndsWith("Countdown"));
    while ((race().start().race == before || race().clock() < 0) && server.now() < pressedAt + 5s) {
      EXPECT_EQ(app->screen(), Screen::Race);
      frame();
    }
    EXPECT_LT(server.now() - pressedAt, 1500ms);
  };
  open();
  app->state().solo().start(course().board());
  waitFor(Screen::Race);
  frame();
  retriesQuickly();
  raceUntil(200);
  retriesQuickly();

  raceUntil(kMaxRunTicks);
  const Tick ticks = lane().tick();
  retriesQuickly();
  EXPECT_EQ(server.runs().back().ticks, ticks) << "a run that has crossed the line counts";
  EXPECT_THAT(platform.announcements, Contains(StartsWith("New medal")));
  EXPECT_THAT(ghosts(), HasSubstr("Your best"));
  EXPECT_EQ(progress().bestOn(course()).value().replay, server.runs().back().receipt.replayId);
  EXPECT_FALSE(progress().bestOn(course()).value().onlyOnDevice);

  frameTime = 250ms;
  waitFor(Screen::Results);
  wait(1s);
  frameTime = 16'667us;
  retriesQuickly();
  EXPECT_THAT(platform.warnings, IsEmpty());
}

TEST_F(Trials, PracticeCanBeOpenedInTheCountdownAndLeftForAnotherTry) {
  open();
  app->state().solo().start(course().board());
  waitFor(Screen::Race);
  press(Command::Practise);
  click("Practise from here");
  frameTime = 100ms;
  wait(4s);
  EXPECT_GT(practice().present().tick(), 0);
  press(Command::Back);
  click("Back");
  wait(1s);
  ASSERT_EQ(app->screen(), Screen::Results);
  click("Try again");
  awaitGo();
  EXPECT_FALSE(lane().over());
  EXPECT_THAT(platform.warnings, IsEmpty());
}

TEST_F(Trials, AFinishWithNoMedalOffersAnAssistWhoseRunsEarnNone) {
  const auto hasBronzeUnplayed = [](const TourCourse& it) {
    return LaneTimeline(Lane(it.course)).predict(kMaxRunTicks).tick() <=
           it.medals.times.of(Medal::Bronze);
  };
  const TourCourse& hard = *std::ranges::find_if_not(tourOf(runner()), hasBronzeUnplayed);
  open();
  start(hard.board());
  frameTime = 250ms;
  const Tick unaided = awaitResult();
  EXPECT_THAT(paragraphs(), Contains("No medal"));
  frameTime = 16'667us;
  clickEach({"Add an assist", "Try again"});
  EXPECT_LT(finishUnseen(), unaided);
  EXPECT_THAT(paragraphs(), Contains("Assisted runs earn no medals or records."));
  EXPECT_EQ(progress().bestOn(hard).value().ticks, unaided);
}

TEST_F(Trials, APhoneHasARetryButtonOutOfTheThumbsWay) {
  held.touch = true;
  platform.page.emplace().phone = true;
  for (const Form form : {Form::Upright, Form::Sideways}) {
    sizePx = leastLayout(form);
    open({.name = form == Form::Upright ? "Red" : "Blue"});
    start();
    wait(1s);
    const Rect button = control("Try again").rect;
    for (const GameInfo* game : currentGames()) {
      for (const bool swapped : {false, true}) {
        const RallyLayout layout(*findGame(game->id, Mode::Rally), {0, 0, sizePx.x, sizePx.y}, form,
                                 true, 0, swapped);
        for (const Rect pad : {layout.duckPad, layout.boostPad, layout.actionPad})
          EXPECT_TRUE(pad.w == 0 || !button.inset(-80).overlaps(pad)) << game->id;
      }
    }
    const RaceId before = race().start().race;
    act({Click{button.centre()}});
    EXPECT_NE(race().start().race, before);
  }
}

TEST_F(Trials, TheSecondGhostIsTheNextMedalOrTheFriendJustAheadWhicheverIsNearer) {
  open();
  const Replay own = rankOwn(Skill::Easy);
  const Medal next = medalAfter(course().medals.times.medalFor(own.ticks));
  web.befriend(own.player, kFriendId);

  // One who is less far ahead than the medal
  Replay near = tourRun(course(), Skill::Easy, kFriendId, "Ann");
  const std::string nearId = "00000000000000aa";
  for (Seed seed = 1001; near.ticks >= own.ticks || near.ticks <= course().medals.times.of(next);
       ++seed) {
    ASSERT_LT(seed, 1200U);
    near = runBy({.skill = Skill::Easy, .seed = seed, .keepsToSafeLine = seed % 2 == 0},
                 course().course);
  }
  near.id = nearId;
  near.player = kFriendId;
  near.name = "Ann";
  web.rank(near);
  progress().refresh();
  retry();
  EXPECT_THAT(ghosts(), AllOf(HasSubstr("Your best " + english(clockTime(own.ticks))),
                              HasSubstr("Ann " + english(clockTime(near.ticks)))));

  const Replay far = tourRun(course(), Skill::Hard, kFriendId, "Ann");
  ASSERT_LE(far.ticks, course().medals.times.of(next));
  web.rank(far);
  progress().refresh();
  retry();
  EXPECT_THAT(ghosts(), AllOf(HasSubstr(named(next)), Not(HasSubstr("Ann"))));

  app->state().leaveRoom();
  act({});
  start(course().board(), far.id);
  EXPECT_THAT(ghosts(), HasSubstr("Ann " + english(clockTime(far.ticks)))) << "as the map offered";
}

TEST_F(Trials, ARunWhoseInputsCameLateIsReviewedAsTheServerCountedIt) {
  open();
  start();
  raceUntil(100);
  path.stall(2500ms);
  raceUntil(400);
  const Tick ticks = finishUnseen();
  ASSERT_GT(race().own()->lateInputs(), 0);
  EXPECT_THAT(paragraphs(), Contains(english(clockTime(ticks))));
  EXPECT_EQ(progress().bestOn(course()).value().ticks, ticks);
  EXPECT_THAT(namesOf(Role::Group), Contains("Coach"));
}

TEST_F(Trials, PracticeGoesOnFromAChosenPointAndEarnsNothing) {
  open();
  start();
  raceUntil(600);
  press(Command::Practise);
  ASSERT_EQ(app->screen(), "Choose where to start");
  const int second = control("Position").position;
  press(Command::Left);
  EXPECT_EQ(control("Position").position, second - 1);
  clickEach({"Speed 100%", "Speed 75%", "Practise from here"});
  ASSERT_EQ(app->screen(), Screen::Practice);

  const auto pointOf = [this] { return practice().clock() - practice().view().ticksSinceStart(); };
  const double point = pointOf();
  EXPECT_EQ(std::lround(point) / kTicksPerSecond, second - 1);
  const double before = practice().clock();
  wait(4s);
  EXPECT_NEAR(practice().clock() - before, 2 * kTicksPerSecond, 2);
  frame({KeyPress{Command::Restart}});
  EXPECT_NEAR(practice().clock(), point - kTicksPerSecond, 1);

  press(Command::Back);
  clickEach({"Speed 50%", "Resume"});
  idleThroughPractice();
  EXPECT_THAT(paragraphs(), Contains("Practice is unranked, and earns no medal."));
  EXPECT_FALSE(progress().bestOn(course())) << "nor did the run that was left go on";
  click("Back");
  waitFor(Screen::Results);
  EXPECT_THAT(paragraphs(), Contains("No finish"));
  const RaceId stopped = race().start().race;
  click("Try again");
  EXPECT_NE(race().start().race, stopped);
}

TEST_F(Trials, TheCoachLeadsToPracticeBesideItsLine) {
  open();
  start();
  frameTime = 100ms;
  waitFor(Screen::Results);
  wait(6s);
  frameTime = 16'667us;
  const auto moment = std::ranges::find(platform.tree.nodes, "moment 1", &UiNode::id);
  ASSERT_NE(moment, platform.tree.nodes.end());
  act({Activated{moment->id}});
  press(Command::Practise);
  EXPECT_EQ(app->screen(), Screen::Practice);
  EXPECT_THAT(ghosts(), HasSubstr("Coach"));
}

TEST_F(Trials, WithNoServerOnlyAWholeRunAtFullSpeedEarnsAMedalOnTheDevice) {
  path.cut(1h, false);
  web.reachable = false;
  open();
  app->state().solo().start(course().board());
  waitFor(Screen::Practice);
  wait(3500ms);
  press(Command::Back);
  clickEach({"Speed 100%", "Resume"});
  press(Command::Back);
  clickEach({"Speed 75%", "Speed 50%", "Resume"});
  idleThroughPractice();
  EXPECT_FALSE(progress().bestOn(course()));

  click("Try again");
  const Tick ticks = finishPractice();
  EXPECT_THAT(paragraphs(), Contains(StartsWith("New medal")));
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("on this device only")));
  EXPECT_TRUE(progress().bestOn(course()).value().onlyOnDevice);
  EXPECT_THAT(platform.saved.bests, IsEmpty());
  press(Command::Restart);
  EXPECT_THAT(ghosts(), HasSubstr("Your best " + english(clockTime(ticks))));
  press(Command::Back);
  click("Back");
  EXPECT_EQ(app->screen(), "The tour");
}

TEST_F(Trials, AfterABreakTheNextCourseIsPlayedOnTheDevice) {
  open();
  start();
  finishUnseen();
  path.cut(1h, false);
  web.reachable = false;
  wait(1s);
  click("Next course");
  waitFor(Screen::Practice);
  EXPECT_EQ(practice().course(), courseAfter(course()).course);
}

TEST_F(Trials, PracticeFromTheMapEarnsNothing) {
  open();
  clickEach({"Change game*", "The tour", "Practise"});
  idleThroughPractice();
  EXPECT_THAT(paragraphs(), Contains("Practice is unranked, and earns no medal."));
  EXPECT_TRUE(progress().isNewcomer());
}

TEST_F(Trials, ARunThatABreakCutsOffIsKeptOnTheDeviceAndTheNextTryGoesOnThere) {
  open();
  start();
  raceUntil(100);
  path.cut(1h, false);
  web.reachable = false;
  raceUntil(kMaxRunTicks);
  const Tick ticks = awaitResult();
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("on this device only")));
  EXPECT_EQ(progress().bestOn(course()).value().ticks, ticks);
  EXPECT_TRUE(progress().bestOn(course()).value().onlyOnDevice);
  press(Command::Restart);
  EXPECT_EQ(practice().course(), course().course);
  EXPECT_THAT(ghosts(), HasSubstr("Your best " + english(clockTime(ticks))));
}

TEST_F(Trials, ARunThatLateInputsChangedIsKeptAfterABreakToo) {
  open();
  start();
  raceUntil(100);
  path.stall(4s);
  raceUntil(600);
  path.cut(1h, false);
  web.reachable = false;
  raceUntil(kMaxRunTicks);
  const Tick ticks = awaitResult();
  ASSERT_TRUE(progress().bestOn(course()));
  EXPECT_EQ(progress().bestOn(course())->ticks, ticks);
  EXPECT_TRUE(progress().bestOn(course())->onlyOnDevice);
}

TEST_F(Trials, ABreakAtTheLineCostsNoRank) {
  open();
  start();
  raceUntil(kMaxRunTicks);
  wait(50ms);
  path.cut(2s, false);
  awaitResult();
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("on this device only")));
  wait(6s);
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("You are 1st")));
  EXPECT_FALSE(progress().bestOn(course()).value().onlyOnDevice);
}

TEST_F(Trials, TheServersVerdictOnARunArrivesAfterAQuickRetry) {
  open();
  start();
  server.amendReceipt = [](server::RunReceipt& receipt) { receipt.copyOf = kFriendId; };
  raceUnseen(*app, server, path, {Skill::Hard, 1001});
  retry();
  EXPECT_THAT(platform.warnings, Contains(HasSubstr("repeats another player's inputs")));
}

TEST_F(Trials, TodaysCourseHasAFriendsGhostOnArrivalAndAfterAQuickRetry) {
  const BoardId daily{&runner(), Mode::Rally, CourseKind::Daily};
  open();
  start(daily);
  const Tick own = finishUnseen(Skill::Easy);
  const MedalTimes times = app->state().records().medalTimes(race().course()).value();
  Replay near{.ticks = own};
  for (Seed seed = 1002; near.ticks >= own || times.medalFor(near.ticks) != times.medalFor(own);
       ++seed) {
    ASSERT_LT(seed, 1200U);
    near = runBy({.skill = Skill::Easy, .seed = seed}, race().course());
  }
  const auto rankFriend = [&](const std::string& id, const std::string& name) {
    InputLog log;
    for (const Input& input : near.inputs) log.append(input);
    server::FinishedRun run = server.runs().front();
    run.receipt = {id, id};
    run.name = name;
    run.inputLog = log.bytes();
    run.score = near.score;
    run.ticks = near.ticks;
    web.store(run);
    return BoardEntry{1, id, name, run.score, run.ticks, id};
  };
  web.befriend(session().self(), rankFriend(kFriendId, "Ann").id);
  progress().refresh();
  app->state().leaveRoom();
  act({});
  start(daily);
  EXPECT_THAT(ghosts(), HasSubstr("Ann"));

  const BoardEntry bob = rankFriend("00000000000000f2", "Bob");
  server.amendReceipt = [&](server::RunReceipt& receipt) {
    receipt.friends = msg::Friends{.replay = receipt.replayId, .next = bob};
  };
  raceUnseen(*app, server, path, {Skill::Easy, 1001});
  retry();
  EXPECT_THAT(ghosts(), HasSubstr("Bob"));
}

TEST_F(Trials, AGhostOnATourCourseIsRankedAndLeavesTheCourseWhenRemoved) {
  open();
  start();
  finishUnseen();
  app->state().leaveRoom();
  act({});
  app->state().connector().ask(msg::Create{"runner"});
  act({});
  session().request(msg::RaceGhost{server.runs().back().receipt.replayId});
  waitFor(Screen::Lobby);
  wait(500ms);
  EXPECT_THAT(control("Remove*").name, Not(HasSubstr("Unranked")));
  click("Remove*");
  EXPECT_FALSE(session().room()->ghost);
  EXPECT_EQ(session().room()->courseId, course().id());
}

TEST_F(Trials, TodaysCourseHasTheSameGhostsOnThisVisitAndTheNext) {
  const BoardId daily{&runner(), Mode::Rally, CourseKind::Daily};
  open();
  start(daily);
  EXPECT_THAT(ghosts(), HasSubstr("Bronze"));
  const std::string best = "Your best " + english(clockTime(finishUnseen(Skill::Medium)));
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("1st today")));
  EXPECT_THAT(namesOf(Role::Group), Contains("Coach"));
  EXPECT_EQ(findControl("Next course"), nullptr);
  click("Beat my time");
  EXPECT_THAT(platform.copied, testing::EndsWith("/race/" + server.runs().back().receipt.replayId));
  retry();
  EXPECT_THAT(ghosts(), HasSubstr(best));

  app->state().leaveRoom();
  act({});
  start(daily);
  EXPECT_THAT(ghosts(), HasSubstr(best));
}

TEST_F(Trials, WithOthersATourCourseIsAnOrdinaryRace) {
  open({.name = "Red"}, choiceOf<msg::Create>(course().board()));
  session().request(msg::AddBot{Skill::Easy});
  press(Command::Confirm);
  waitFor(Screen::Race);
  awaitGo();
  EXPECT_EQ(ghosts(), "");
  const Medal medal = course().medals.times.medalFor(finishUnseen());
  EXPECT_NE(findControl("Play again"), nullptr);
  EXPECT_THAT(namesOf(Role::ListItem), Contains(ContainsRegex("you.*" + named(medal))));
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("You are 1st of all time")));
  EXPECT_THAT(platform.saved.bests, IsEmpty());
}

}  // namespace
}  // namespace arcade::test
