// What a big screen shows, as it is seen from a sofa.

#include <set>

#include "client/tv/race/finish_replay.hpp"
#include "common/build_off/scoring.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/tv_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

class Sofa : public TvFixture {
 protected:
  /// 3% of the screen's height, less what a measure from the glyphs may be off by.
  static constexpr float kLeastNamePx = 31;

  /// Every name in one frame is large enough, and under or over no other text.
  std::set<std::string> checkNames() {
    std::set<std::string> names;
    const std::vector<DrawnText> texts = drawnTexts();
    for (const DrawnText& text : texts) {
      // Only the list beside a race may cut a name short.
      const std::size_t cut =
          app->screen() == "Big screen race" ? text.words.find("…") : std::string::npos;
      const auto owner = std::ranges::find_if(room().players, [&](const auto& it) {
        return it.racer.name.substr(0, cut) == text.words.substr(0, cut);
      });
      if (owner == room().players.end()) continue;
      names.insert(owner->racer.name);
      EXPECT_GE(text.sizePx, kLeastNamePx) << text.words << " on " << app->screen();
      for (const DrawnText& other : texts) {
        // The countdown is huge, and what the game says over a figure lies under the names.
        const bool matters = &other != &text && other.sizePx < 100 && !other.words.ends_with('!');
        EXPECT_FALSE(matters && text.rectPx.inset(3).overlaps(other.rectPx.inset(3)))
            << text.words << " and " << other.words << " on " << app->screen();
      }
    }
    return names;
  }
  /// How many different names are shown while the pages turn for that long.
  std::size_t namesShownIn(Micros duration) {
    std::set<std::string> names;
    for (const Micros end = server.now() + duration; server.now() < end;) names.merge(checkNames());
    return names.size();
  }
  void fillWithBots(int count) {
    for (int bot = 0; bot < count; ++bot) {
      people[0]->send(msg::AddBot{static_cast<Skill>(bot % 3)});
      skipUntil([this, until = server.now() + 100ms] { return server.now() >= until; });
    }
  }
  /// The first two people play one good run, and the last two seconds of it are drawn.
  void raceToADeadHeat() {
    people[1]->send(msg::Ready{true});
    people[0]->send(msg::Begin{});
    skipUntil([&] { return session().midRace(); });
    const Replay run = pilotedRun(race().course(), Skill::Hard);
    frameTime = 50ms;
    for (const Input& input : run.inputs) {
      skipUntil([&] { return race().clock() >= input.tick; });
      for (Visitor* racer : people) playInputs(*racer, {&input, 1});
      if (input.tick > run.ticks - 2 * kTicksPerSecond) frame();
    }
    while (race().clock() < run.ticks) frame();
  }
  void waitForReplay() {
    while (!says("Photo finish") && !HasFailure()) {
      frame();
      EXPECT_EQ(app->screen(), "Big screen race");
    }
  }
  void startBuildOff(int rounds) {
    ASSERT_EQ(people[0]->send(msg::BuildOff{"runner", rounds}), "");
    skipTo("Building");
  }
  /// A piece of the builder's hand, where someone who touches nothing would crash on it.
  Placement trapForIdlers(const Visitor& builder) {
    const build_off::GrowingCourse course(*parseCourseFile(room().buildOff->text),
                                          room().buildOff->pieces);
    const std::array idler{
        build_off::RoundRun{.id = "idler", .place = 1, .ticks = 15 * kTicksPerSecond}};
    for (int column = 30; column < 70; ++column) {
      for (const std::string& kind : builder.last<msg::Hand>().pieces) {
        const Placement at{kind, column, 1};
        if (course.misfitOf(at)) continue;
        build_off::GrowingCourse built = course;
        built.add({at, builder.id()});
        if (build_off::scoreRound(built, idler, 1, 1).bestCrash) return at;
      }
    }
    throw std::runtime_error("a hand with no trap for an idler");
  }
};

TEST_F(Sofa, AHundredNamesAreReadInTheLobbyTheRaceTheResultsTheCupAndOnThePodium) {
  openTv(1);
  fillWithBots(limits::kMaxSeats - 1);
  frameTime = 2s;
  EXPECT_EQ(namesShownIn(24s), 100U);
  people[0]->send(msg::Begin{});
  frameTime = 100ms;
  skipUntil([&] { return session().midRace() && race().clock() > -30; });
  wait(500ms);
  EXPECT_GE(checkNames().size(), 12U);
  skipTo("Big screen results");
  frameTime = 2s;
  EXPECT_EQ(namesShownIn(24s), 100U);

  people[0]->send(shortCup(1));
  skipTo("Cup");
  EXPECT_EQ(namesShownIn(40s), 100U);
  skipTo("Podium");
  EXPECT_EQ(namesShownIn(36s), 100U);
  EXPECT_TRUE(says("Scan for the results"));
}

TEST_F(Sofa, NoNameIsCoveredOrSmallInAnyFrameOfAShufflingRace) {
  frameTime = 33ms;
  openTv(1, "flappy", Mode::Rally);
  fillWithBots(11);
  people[0]->send(msg::Begin{});
  skipUntil([&] { return session().midRace() && race().clock() > 4 * kTicksPerSecond; });
  std::set<std::vector<std::string>> orders;
  while (race().clock() < 11 * kTicksPerSecond && !HasFailure()) {
    EXPECT_EQ(checkNames().size(), 12U);
    orders.insert(namesOf(Role::ListItem));
  }
  EXPECT_GE(orders.size(), 4U);
}

TEST_F(Sofa, ACloseFinishIsShownAgainAndMakesWayForTheNextRace) {
  openTv(2, "runner", Mode::Rally);
  raceToADeadHeat();
  waitForReplay();
  EXPECT_TRUE(says("Guest100 and Guest101 are level"));
  EXPECT_TRUE(says("1st, Guest101")) << "the order stays in sight";
  const Micros began = server.now();
  waitFor("Big screen results");
  EXPECT_LE(server.now() - began, FinishReplay::kLength + frameTime);

  raceToADeadHeat();
  waitForReplay();
  skipUntil([&] { return !session().midRace(); });
  people[0]->send(msg::Begin{});
  wait(200ms);
  EXPECT_TRUE(race().countingDown());
  EXPECT_FALSE(says("Photo finish"));
}

TEST_F(Sofa, SomeoneWhoPlaysAtTheScreenKeepsTheirPaneThroughACloseFinishOfOthers) {
  openTv(2, "runner", Mode::Rally);
  const KeyPress button{.command = Command::None, .position = "KeyV"};
  act({button});
  wait(1s);
  ASSERT_EQ(room().players.size(), 3U);
  if (!room().players.back().ready) act({button});
  const std::string pane = "The course of " + room().players.back().racer.name;
  raceToADeadHeat();
  wait(3s);
  ASSERT_TRUE(session().midRace());
  EXPECT_TRUE(says(pane));
  EXPECT_FALSE(says("Photo finish"));

  people[0]->send(msg::StopRace{});
  waitForReplay();
  skipTo("Big screen results");
  people[0]->send(shortCup(1));
  people[0]->send(msg::Begin{});
  skipUntil([&] { return session().midRace() && race().clock() > 0; });
  const auto prompted = [this] {
    return std::ranges::count(drawnTexts(), "V: Jump", &DrawnText::words) > 0;
  };
  EXPECT_TRUE(prompted());
  for (int press = 0; press < 3; ++press) {
    act({button});
    wait(500ms);
  }
  EXPECT_FALSE(prompted());
}

TEST_F(Sofa, ABuildOffIsFollowedFromItsFirstPieceToItsPageWithNoInput) {
  frameTime = 50ms;
  openTv(2);
  startBuildOff(1);
  const auto timesNamed = [this](const std::string& name) {
    return std::ranges::count(drawnTexts(), name, &DrawnText::words);
  };
  EXPECT_EQ(timesNamed("Guest100"), 1);
  const Placement trap = trapForIdlers(*people[0]);
  people[0]->send(msg::Hover{trap});
  wait(200ms);
  EXPECT_EQ(timesNamed("Guest100"), 2) << "among the builders, and on the piece";

  people[0]->send(msg::Place{trap});
  wait(500ms);
  EXPECT_TRUE(says("has landed"));
  EXPECT_THAT(namesOf(Role::ListItem), testing::ElementsAre("Guest101"));
  Placement clash = trapForIdlers(*people[1]);
  clash.x = trap.x;
  people[1]->send(msg::Place{clash});
  wait(500ms);
  EXPECT_THAT(namesOf(Role::Paragraph),
              testing::Contains(
                  testing::AllOf(testing::HasSubstr("Guest100"), testing::HasSubstr("Guest101"))));
  EXPECT_EQ(checkNames().size(), 2U);

  skipTo("Big screen race");
  EXPECT_TRUE(says("Round 1 of 1"));
  skipTo("Points");
  EXPECT_TRUE(says("Guest100 fell into their own trap"));
  EXPECT_EQ(checkNames().size(), 2U);
  skipTo("Podium");
  wait(2s);
  EXPECT_TRUE(says("The course from start to finish"));
  EXPECT_TRUE(says("Scan for the results"));
}

}  // namespace
}  // namespace arcade::test
