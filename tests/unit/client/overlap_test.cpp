// Nothing on any screen covers anything else or is cut off, on a phone held either way or on a
// desktop.

#include <gmock/gmock.h>

#include "client/core/practice.hpp"
#include "client/view/games/rally_layout.hpp"
#include "client/view/hud/hud_layout.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"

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

  void open(Settings settings = {.name = "Red"}, std::optional<ClientMessage> opening = {}) {
    settings.largeText = GetParam().largeText;
    AppFixture::open(std::move(settings), std::move(opening));
  }

  Rect screen() const {
    return {0, 0, sizePx.x / platform.tree.scale, sizePx.y / platform.tree.scale};
  }

  void checkTree() {
    // Only over a game, where there is no room for more, may a name end in an ellipsis.
    const bool overGame = app->screen().ends_with("eplay") || app->screen().ends_with("ace") ||
                          app->screen() == Screen::Practice;
    for (const std::string& text : app->canvas().cutTexts())
      EXPECT_TRUE(overGame && text.find("WWW") != std::string::npos)
          << platform.title << ": " << text;
    const std::vector<UiNode>& nodes = platform.tree.nodes;
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
      SCOPED_TRACE(platform.title + ": " + node->name);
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
    EXPECT_THAT(namesOf(Role::Paragraph), testing::Contains("Weak connection"));
    checkTree();
    wait(1s);
  }

  void openMenu() {
    held.touch ? click("Menu") : press(Command::Back);
    check();
  }
};

TEST_P(Overlaps, InTheMenus) {
  greet({"Stranger"}).send(msg::Quick{"runner"});
  open({.name = kLongName, .mode = Mode::Survival});
  check();
  visit({"Join a room", "Public rooms", "Back",   "Back",   "You",     "Show it", "Delete my data",
         "Cancel",      "Rename",       "Cancel", "Back",   "Options", "Back",    "Leaderboards",
         "Back",        "Change game*", "Cup",    "Battle", "Classic", "Practise"});
  openMenu();
  visit({"Resume"});
  wait(20s);
  check();
  visit({"Back", "Back", "Play", "Practise"});
}

TEST_P(Overlaps, InARoomOfAnySize) {
  for (const int size : {2, 8, limits::kMaxSeats}) {
    open({.name = kLongName}, msg::Create{"runner", Mode::Survival, size});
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
  for (const int size : {2, 12, limits::kMaxSeats}) {
    open({.name = kLongName}, msg::Create{"runner", Mode::Survival, size});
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

class BigScreenOverlaps : public Overlaps {};

TEST_P(BigScreenOverlaps, WithAnyNumberOfPlayers) {
  for (const int size : {2, 12, limits::kMaxSeats}) {
    open({}, bigScreenRoom());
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
    open({.name = kLongName}, msg::Create{game, course.mode, 10, CourseKind::Daily});
    for (int bot = 0; bot < 8; ++bot) session().request(msg::AddBot{Skill::Hard});
    visit({"Start"});

    const RaceView view = race().view();
    const Stage stage = Stage::fit(*course.game, screen(), formFor(sizePx, GetParam().phone));
    const Rect figure = figureOf(view.lanes.at(view.ownLane.value()), artOf(*course.game), stage);
    EXPECT_THAT(namesOf(Role::Group), testing::Contains("How to play"));
    for (const UiNode& node : platform.tree.nodes) {
      EXPECT_FALSE(node.name == "How to play" && overlap(node.rect, figure));
    }

    // As a spectator, who is told whom they are watching.
    Visitor& host = create({kLongName}, {game, course.mode, 10});
    for (int bot = 0; bot < 8; ++bot) host.send(msg::AddBot{Skill::Hard});
    open({.name = "Red"}, msg::Join{host.room().code, true});
    makeReady({&host});
    wait(4s);
    ASSERT_EQ(app->screen(), Screen::Race);
    check();
  }
}

TEST_P(Overlaps, NothingStandsOverThePartOfAGameThatIsPlayed) {
  open();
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

INSTANTIATE_TEST_SUITE_P(Devices, Overlaps,
                         testing::Values(Device{"upright", {320, 568}, true},
                                         Device{"upright_large", {320, 568}, true, true},
                                         Device{"sideways", {568, 320}, true},
                                         Device{"sideways_large", {731, 340}, true, true},
                                         Device{"desktop", {1280, 720}, false}),
                         [](const auto& device) { return device.param.name; });
INSTANTIATE_TEST_SUITE_P(, BigScreenOverlaps, testing::Values(Device{"tv", {1920, 1080}, false}),
                         [](const auto& device) { return device.param.name; });

}  // namespace
}  // namespace arcade::test
