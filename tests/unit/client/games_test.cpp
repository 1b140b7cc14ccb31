#include <set>

#include "client/view/draw/critter.hpp"
#include "client/view/games/stage.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

class EveryGame : public AppFixture, public testing::WithParamInterface<Course> {};

TEST_P(EveryGame, IsRacedAgainstBotsFromTheLobbyToTheResults) {
  open({.name = "Red"}, msg::Create{std::string(GetParam().game->id), GetParam().mode});
  for (int bot = 0; bot < 7; ++bot) session().request(msg::AddBot{static_cast<Skill>(bot % 3)});
  press(Command::Confirm);
  frameTime = 50ms;
  for (waitFor(Screen::Race); app->screen() == Screen::Race;) {
    const Mesh& mesh = frame();
    ASSERT_LT(mesh.vertices.size(), 60'000U);
    ASSERT_TRUE(std::ranges::all_of(mesh.vertices, [](const Mesh::Vertex& vertex) {
      return std::isfinite(vertex.position.x + vertex.position.y);
    }));
  }
  EXPECT_EQ(session().results()->standings.size(), 8U);
  EXPECT_EQ(server.runs().size(), 1U);
  EXPECT_EQ(race().own()->corrections(), 0);
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(everyCourse()),
                         [](const auto& course) { return labelOf(course.param); });

class Controlling : public AppFixture {
 protected:
  const Lane& lane() { return race().own()->present(); }
};

TEST_F(Controlling, ThePaddleIsUnderThePointerAtAnyDensityUntilAKeyTakesOver) {
  startRacing({"breakout"});
  const Stage stage =
      Stage::fit(Breakout::kInfo, {0, 0, kLeastLayout.x, kLeastLayout.y}, Form::Wide);
  for (const auto& [density, xPx] : {std::pair{1.0F, 100}, {2.0F, 333}}) {
    sizePx = kLeastLayout * density;
    held.pointer = stage.toScreen({static_cast<float>(xPx), 200}) * density;
    wait(100ms);
    EXPECT_EQ(lane().position().x, px(xPx));
  }
  act({KeyPress{Command::Left}});
  EXPECT_EQ(lane().position().x, px(333 - 7)) << "a tap within one frame moves one step";
}

TEST_F(Controlling, ATapMovesAtAFrameRateAboveTheTickRate) {
  frameTime = Micros{1'000'000 / 240};
  startRacing({"shooter"});
  for (int tap = 1; tap <= 8; ++tap) {
    frame({KeyPress{Command::Left}});
    wait(54ms);
    ASSERT_EQ(lane().position().x, px(180 - 5 * tap));
  }
}

TEST_F(Controlling, AHeldKeyFiresAtTheGunsOwnRate) {
  startRacing({"shooter"});
  held.actionHeld = true;
  wait(1900ms);
  EXPECT_EQ(std::ranges::count(platform.sounds, Sound::Action), 10);
}

TEST(SwingArt, ItsLayersScrollAtTheirFixedSharesOfTheCamerasSpeed) {
  PangoText systemText;
  Font font(builtInTypeface(), systemText);
  const auto paintedAt = [&font](Tick tick) {
    const Lane lane = LaneTimeline(Lane({&Swing::kInfo})).predict(tick);
    const Translator inEnglish;
    Canvas canvas(font, inEnglish);
    canvas.begin({540, 540});
    artOf(Swing::kInfo).paint(canvas, {{0, 0, 540, 540}, {.before = lane, .after = lane}});
    return std::pair(canvas.mesh(), pixels(lane.as<Swing>().cameraX()));
  };
  const auto [before, cameraBefore] = paintedAt(5);
  const auto [after, cameraAfter] = paintedAt(6);

  std::vector<long> eighths;
  for (std::size_t index = 0; eighths.size() < 5; ++index) {
    const float moved = before.vertices.at(index).position.x - after.vertices.at(index).position.x;
    const long share = std::lround(8 * moved / (cameraAfter - cameraBefore));
    if (std::ranges::count(eighths, share) == 0) eighths.push_back(share);
  }
  EXPECT_EQ(eighths, (std::vector<long>{0, 1, 2, 4, 8})) << "from the sky to the hills";
}

TEST(Critters, NoTwoSeatsShareBothColourAndOutline) {
  PangoText systemText;
  Font font(builtInTypeface(), systemText);
  std::set<std::pair<std::vector<float>, float>> looks;
  std::set<std::vector<float>> outlines;
  for (int seat = 0; seat < limits::kMaxSeats; ++seat) {
    const Translator inEnglish;
    Canvas canvas(font, inEnglish);
    canvas.begin({100, 100});
    drawCritter(canvas, {.seat = seat}, {50, 50}, 40, {.mood = Mood::Happy});
    std::vector<float> outline;
    for (const Mesh::Vertex& vertex : canvas.mesh().vertices) outline.push_back(vertex.position.y);
    outlines.insert(outline);
    const Color color = colorOf({.seat = seat});
    looks.insert({outline, color.r + 256 * color.g});
    if (seat == 7) {
      EXPECT_EQ(outlines.size(), 8U) << "in a room of eight, outlines alone differ";
    }
  }
  EXPECT_EQ(std::ssize(looks), limits::kMaxSeats);
}

}  // namespace
}  // namespace arcade::test
