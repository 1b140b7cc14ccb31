// Nothing on any screen covers anything else or is cut off, on a phone held either way or on a
// desktop, in any language. In the pseudo-language, no word is left in English.

#include <regex>

#include <gmock/gmock.h>

#include "client/core/practice.hpp"
#include "client/editor/draft/starting_draft.hpp"
#include "client/editor/screens/ways_in.hpp"
#include "client/view/games/rally_layout.hpp"
#include "client/view/hud/hud_layout.hpp"
#include "client/view/screens/coach/moment_screen.hpp"
#include "client/view/state/key_lookup.hpp"
#include "tests/support/fake_file_device.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"
#include "tests/unit/client/placements.hpp"
#include "tests/unit/client/race_unseen.hpp"
#include "tests/unit/client/tour_runs.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

constexpr const char* kLongName = "WWWWW 山田 WWWWW 🚀 WWW";
constexpr const char* kLongNotice =
    "The connection broke. Reconnecting (try 12). Your seat is held for 10 minutes. And some more.";

struct Device {
  const char* name;
  Vec sizePx;
  bool phone;
  bool largeText = false;
  const char* language = "";
};

/// Rounding may leave neighbours a hair inside each other.
bool overlap(Rect a, Rect b) { return a.inset(0.5F).overlaps(b.inset(0.5F)); }

class Overlaps : public AppFixture, public testing::WithParamInterface<Device> {
 protected:
  Overlaps() {
    sizePx = GetParam().sizePx;
    held.touch = GetParam().phone;
    if (GetParam().phone) platform.page.emplace().phone = true;
  }

  void openOnDevice(Settings settings = {.name = "Red"},
                    std::optional<ClientMessage> opening = {}) {
    settings.largeText = GetParam().largeText;
    settings.language = GetParam().language;
    AppFixture::open(std::move(settings), std::move(opening));
    app->canvas().observe([this](const std::string& words, bool cut) {
      checkLanguage(words);
      // Only over a game, where there is no room for more, may a name end in an ellipsis.
      const bool overGame = app->screen().ends_with("eplay") || app->screen().ends_with("ace") ||
                            app->screen() == Screen::Practice || app->screen() == "Building" ||
                            app->screen() == "Points";
      const bool mayBeCut = overGame && words.find("WWW") != std::string::npos;
      if (cut && !mayBeCut && reported_.insert(words).second)
        ADD_FAILURE() << platform.title << " cuts off: " << words;
    });
  }

  /// One size of room is enough for a language.
  static std::vector<int> roomSizes(int middle) {
    if (*GetParam().language != '\0') return {middle};
    return {2, middle, limits::kMaxSeats};
  }

  void checkLanguage(const std::string& words) {
    if (std::string_view(GetParam().language) != "pseudo" || !checked_.insert(words).second) return;
    // People's and bots' names, links, keys, the test's own notice and the languages' names.
    static const std::regex kVerbatim(
        R"(http\S+|localhost|fake|Red|Stranger|Arcade|[0-9a-f]{4}|Bolt|Gizmo|Widget|Sprocket|Pixel|Rivet|Dynamo|Turbo|Cog|Piston|Spark|Fuse)"
        R"(|English|Deutsch|Español|Français|Português)");
    static const std::regex kEnglishWord("[A-Za-z][a-z]");
    if (std::string_view(kLongNotice).find(words) != std::string_view::npos) return;
    EXPECT_FALSE(std::regex_search(std::regex_replace(words, kVerbatim, ""), kEnglishWord))
        << platform.title << " bypasses the catalogue: " << words;
  }

  Rect screen() const {
    return {0, 0, sizePx.x / platform.tree.scale, sizePx.y / platform.tree.scale};
  }

  void checkTree() {
    checkLanguage(platform.title);
    for (const std::string& said : platform.announcements) checkLanguage(said);
    const std::vector<UiNode>& nodes = platform.tree.nodes;
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
      SCOPED_TRACE(platform.title + ": " + node->name);
      checkLanguage(node->name);
      const Rect rect = node->rect.inset(0.5F);
      EXPECT_TRUE(screen().contains({rect.x, rect.y}) &&
                  screen().contains({rect.right(), rect.bottom()}));
      // A node's children follow it, and lie inside it.
      const auto afterChildren = std::find_if(
          node + 1, nodes.end(), [&](const UiNode& other) { return other.depth <= node->depth; });
      for (auto other = afterChildren; other != nodes.end(); ++other)
        EXPECT_FALSE(overlap(node->rect, other->rect)) << "and " << other->name;
    }
  }

  /// As it is, and with a notice as long as any.
  void check() {
    frame();
    checkTree();
    app->state().notices().warn(kLongNotice);
    frame();
    const std::vector<UiNode>& nodes = platform.tree.nodes;
    ASSERT_GE(nodes.size(), 2U);
    EXPECT_LE(nodes.back().rect.h, nodes[nodes.size() - 2].rect.h) << "it must fit its box";
    checkTree();
    app->state().notices().clear();
  }

  void visit(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      click(name);
      check();
    }
  }

  void checkWeakConnection() {
    path.stall(3500ms);
    wait(3200ms);
    EXPECT_THAT(namesOf(Role::Paragraph), testing::Contains(wordsOf(tr("Weak connection"))));
    checkTree();
    wait(1s);
  }

  std::string wordsOf(const Text& text) { return app->canvas().wordsOf(text); }

  void openMenu() {
    held.touch ? click("Menu") : press(Command::Back);
    check();
  }

 private:
  std::set<std::string> reported_;
  std::set<std::string> checked_;
};

TEST_P(Overlaps, InTheMenus) {
  greet({"Stranger"}).send(msg::Quick{"runner"});
  openOnDevice({.name = kLongName, .mode = Mode::Survival});
  check();
  visit({"Join a room", "Public rooms", "Back",     "Back",           "You",
         "Your look",   "Colour",       "Back",     "Show it",        "Delete my data",
         "Cancel",      "Rename",       "Cancel",   "Back",           "Options",
         "Language",    "Back",         "Controls", "Slide or dive*", "Back",
         "Back",        "Leaderboards", "Back",     "Change game*",   "Cup",
         "Battle",      "Classic",      "Practise"});
  openMenu();
  visit({"Resume"});
  wait(20s);
  check();
  visit({"Back", "Back", "Quick match", "Practise"});
}

TEST_P(Overlaps, InMyCourses) {
  frameTime = 100ms;
  FakeFileDevice device;
  Drafts drafts(device);
  const std::string token(32, 'a');
  openOnDevice({.name = "Red", .identities = {{"http://fake", token, playerIdOf(token)}}});
  openEditor(app->state(), drafts, {});
  check();
  const CourseDraft course =
      startingDraft(*findGame("breakout", Mode::Rally), std::string(kLongName) + " WWWWWWWW WWWWW");
  for (char name = 'A'; name < 'N'; ++name)
    device.write({name, '.', 't', 'x', 't'}, name == 'M' ? "" : encodeCourseFile(course));
  visit({"Published", "Back", "New course", "Back", "Next", "More about WWW*", "Delete", "Cancel"});
  app.reset();
}

TEST_P(Overlaps, OnTheTour) {
  const TourCourse& course = tour()[1];
  const std::string token(32, 'a');
  const PlayerId self = playerIdOf(token);
  web.rank(tourRun(course, Skill::Easy, self, "Red"));
  server.runUntil(server.now() + 1s);
  const Replay faster = tourRun(course, Skill::Hard, kFriendId, kLongName);
  web.rank(faster);
  web.befriend(self, kFriendId);
  Settings settings{.name = "Red", .identities = {{"http://fake", token, self}}};
  settings.tour.runs = {{tour()[0].id(), tour()[0].medals.times.of(Medal::Champion)}};
  openOnDevice(settings);
  ASSERT_EQ(app->screen(), "Overtaken");
  check();
  visit({"Not now", "The tour", titleOnMap(course), "Scores", "Back", "Flappy", "Breakout",
         "Shooter", "Swing"});

  openOnDevice({.name = "Red"}, msg::Create{.game = "runner", .courseId = course.id()});
  check();
  session().request(shortCup(2, 0));
  waitFor("Cup");
  visit({"Races, teams", "Race 1: choose*", "Choose", "Use these"});
}

TEST_P(Overlaps, InARoomOfAnySize) {
  for (const int size : roomSizes(8)) {
    openOnDevice({.name = kLongName}, msg::Create{"runner", Mode::Survival, size});
    check();
    checkWeakConnection();
    visit({"QR code", "Back", "Add bots", "Back", "React", "Close the reactions"});
    for (int bot = 1; bot < size; ++bot) session().request(msg::AddBot{Skill::Easy});
    wait(1s);
    check();
    visit({"Start"});
    openMenu();
    visit({"Back to the race"});
    waitFor(Screen::Results);
    wait(1s);
    check();
    checkWeakConnection();
    visit({"Room", "Scores", "WWW*", "All runs", "Runner*", "Watch"});
  }
}

TEST_P(Overlaps, InACupOfAnySize) {
  for (const int size : roomSizes(12)) {
    openOnDevice({.name = kLongName}, msg::Create{"runner", Mode::Survival, size});
    for (int count = 1; count < size; ++count)
      greet({kLongName}).send(msg::Join{session().room()->code});
    session().request(shortCup(limits::kMaxCupRaces, limits::kMaxTeams));
    waitFor("Cup");
    visit({"Races, teams", "Back", "Room", "Manage *", "Close", "Lock", "Back"});
    greet({kLongName}).send(msg::Join{.code = session().room()->code, .knock = true});
    session().request(shortCup(2, 2));
    wait(1s);
    check();
    for (const char* next : {"Cup", "Podium"}) {
      click("Start now");
      waitFor(next);
      check();
    }
    visit({"Replays", "Table", "Races", "Watch *"});
  }
}

TEST_P(Overlaps, InABuildOff) {
  frameTime = 150ms;
  openOnDevice({.name = kLongName}, msg::Create{"flappy", Mode::Rally});
  Visitor& rival = greet({kLongName});
  rival.send(msg::Join{session().room()->code});
  wait(100ms);
  visit({"Build-off"});
  session().request(msg::BuildOff{"flappy", 1, 2});
  waitFor("Building");
  session().request(msg::Hold{true});
  visit({"Room", "Back", "Watch the way"});
  const Placement taken = placementFor(rival.room(), rival.last<msg::Hand>().pieces[0], 40);
  rival.send(msg::Place{taken});
  session().place({session().hand()[0], taken.x, taken.y});
  wait(200ms);
  check();
  act({Activated{"card 1"}});
  check();
  session().request(msg::Begin{});
  waitFor(Screen::Race);
  check();
  for (const char* next : {"Points", "Podium"}) {
    skipTo(next);
    check();
  }
  visit({"Play again"});
}

TEST_P(Overlaps, InResultsWithAVote) {
  frameTime = 150ms;
  openOnDevice({.name = kLongName}, msg::Create{"runner", Mode::Survival});
  Visitor& rival = greet({kLongName});
  rival.send(msg::Join{session().room()->code});
  makeReady({&rival});
  click("Start");
  skipTo(Screen::Results);
  check();
  visit({"Play again"});
}

TEST_P(Overlaps, WhereAnAssistIsOffered) {
  openOnDevice({.name = kLongName}, msg::Create{"flappy", Mode::Battle});
  session().request(msg::AddBot{Skill::Easy});
  visit({"Add an assist", "Start"});
  const Micros usualFrameTime = std::exchange(frameTime, 500ms);
  waitFor(Screen::Results);
  frameTime = usualFrameTime;
  visit({"Light assist", "Full assist"});
  session().request(msg::Cup{{{{"flappy", Mode::Battle}, {"flappy", Mode::Battle}}}});
  waitFor("Cup");
  check();
  click("Start now");
  waitFor(Screen::Race);
  frameTime = 500ms;
  waitFor("Cup");
  frameTime = usualFrameTime;
  visit({"Add an assist"});
}

TEST_P(Overlaps, InATrial) {
  openOnDevice({});
  app->state().solo().start(tour().front().board());
  waitFor(Screen::Race);
  check();
  raceUnseen(*app, server, path, {Skill::Medium, 1001});
  frameTime = 100ms;
  wait(5s);
  ASSERT_EQ(app->screen(), Screen::Results);
  check();
  app->state().settings().name = "Red";
  frame();
  ASSERT_NE(findControl("Beat my time"), nullptr);
  check();
  visit({"Try again"});
  wait(1500ms);
  openMenu();
  visit({"Practise", "Your best", "Speed 100%", "Practise from here"});
  openMenu();
  visit({"Move the start", "Practise from here"});
  frameTime = 500ms;
  for (int left = 2000; left > 0 && namesOf(Role::Dialog).empty(); --left) frame();
  check();
}

TEST_P(Overlaps, WhereTheCoachShowsAMoment) {
  openOnDevice();
  const Replay run{.course = {findGame("swing", Mode::Rally), Mode::Rally}, .ticks = 200};
  for (int kind = 0; kind <= static_cast<int>(coach::Tip::Kind::FasterLine); ++kind) {
    const coach::Advice advice{.start = Lane(run.course),
                               .tip = {static_cast<coach::Tip::Kind>(kind), {}, -12},
                               .endTick = run.ticks,
                               .savedTicks = 100};
    app->state().open<MomentScreen>(run, advice, nullptr);
    frame();
    checkTree();
  }
}

class BigScreenOverlaps : public Overlaps {};

TEST_P(BigScreenOverlaps, WithAnyNumberOfPlayers) {
  for (const int size : roomSizes(12)) {
    openOnDevice({}, bigScreenRoom());
    click("The first phone hosts");
    for (int count = 0; count < size; ++count)
      greet({kLongName}).send(msg::Join{session().room()->code});
    wait(1s);
    check();
    visit({"Start"});
    waitFor("Big screen results");
    check();
    session().request(shortCup(1, limits::kMaxTeams));
    waitFor("Cup");
    check();
    visit({"Start now"});
    waitFor("Podium");
    check();
  }
}

TEST_P(Overlaps, InEveryRace) {
  for (const Course& course : everyCourse()) {
    SCOPED_TRACE(labelOf(course));
    const std::string game(course.game->id);
    openOnDevice({.name = kLongName}, msg::Create{game, course.mode, 10, CourseKind::Daily});
    for (int bot = 0; bot < 8; ++bot) session().request(msg::AddBot{Skill::Hard});
    visit({"Start"});

    const RaceView view = race().view();
    const Stage stage = Stage::fit(*course.game, screen(), formFor(sizePx, GetParam().phone));
    const Rect figure = figureOf(view.lanes.at(view.ownLane.value()), artOf(*course.game), stage);
    EXPECT_THAT(namesOf(Role::Group), testing::Contains(wordsOf(tr("How to play"))));
    for (const UiNode& node : platform.tree.nodes) {
      EXPECT_FALSE(node.label == tr("How to play") && overlap(node.rect, figure));
    }

    // As a spectator, who is told whom they are watching.
    Visitor& host = create({kLongName}, {game, course.mode, 10});
    for (int bot = 0; bot < 8; ++bot) host.send(msg::AddBot{Skill::Hard});
    openOnDevice({.name = "Red"}, msg::Join{host.room().code, true});
    makeReady({&host});
    wait(4s);
    ASSERT_EQ(app->screen(), Screen::Race);
    check();
  }
}

TEST_P(Overlaps, NothingStandsOverThePartOfAGameThatIsPlayed) {
  openOnDevice();
  const Form form = formFor(sizePx, GetParam().phone);
  for (const Course& course : everyCourse()) {
    const GameInfo* game = course.game;
    const GameArt& art = artOf(*game);
    const Stage stage = Stage::fit(*game, screen(), form);
    const Vec from = stage.toScreen({art.spareLeftPx, art.skyPx});
    const Vec to = stage.toScreen(
        {static_cast<float>(game->viewWidthPx), static_cast<float>(game->viewHeightPx)});
    const Rect played{from.x, from.y, to.x - from.x, to.y - from.y};
    // The standings of a full room, which has fewer rows over a board on an upright phone.
    const bool fewest = form == Form::Upright && art.layout == GameArt::Layout::Board;
    const HudLayout hud(*game, screen(), form, held.touch, fewest ? 96 : 124);
    int part = 0;
    for (const Rect rect :
         {hud.menu, hud.score, hud.caption, hud.place, hud.progress, hud.timeLeft, hud.status}) {
      EXPECT_FALSE(overlap(rect, played)) << game->id << ", part " << part;
      ++part;
    }
    if (!game->isRally()) continue;
    const RallyLayout rally(*game, screen(), form);
    for (const Rect pad : {rally.duckPad, rally.boostPad, rally.actionPad})
      EXPECT_FALSE(overlap(pad, played)) << game->id;
    if (form == Form::Upright) {
      EXPECT_GT(played.w, screen().w * 0.9F) << game->id << " must fill the phone";
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Devices, Overlaps,
    testing::Values(Device{"upright", {320, 568}, true},
                    Device{"upright_large", {320, 568}, true, true},
                    Device{"sideways", {568, 320}, true},
                    Device{"sideways_large", {731, 340}, true, true},
                    Device{"desktop", {1280, 720}, false},
                    Device{"desktop_pseudo", {1280, 720}, false, false, "pseudo"}),
    [](const auto& device) { return device.param.name; });

std::vector<Device> inEachLanguage(Vec sizePx, bool phone) {
  std::vector<Device> devices{{"pseudo", sizePx, phone, false, "pseudo"}};
  for (const char* tag : {"de", "es", "fr", "pt", "ru", "ja", "ko", "zh"})
    devices.push_back({tag, sizePx, phone, false, tag});
  return devices;
}

INSTANTIATE_TEST_SUITE_P(Languages, Overlaps, testing::ValuesIn(inEachLanguage({360, 640}, true)),
                         [](const auto& device) { return device.param.name; });
INSTANTIATE_TEST_SUITE_P(Languages, BigScreenOverlaps,
                         testing::ValuesIn(inEachLanguage({1920, 1080}, false)),
                         [](const auto& device) { return device.param.name; });
INSTANTIATE_TEST_SUITE_P(, BigScreenOverlaps, testing::Values(Device{"tv", {1920, 1080}, false}),
                         [](const auto& device) { return device.param.name; });

}  // namespace
}  // namespace arcade::test
