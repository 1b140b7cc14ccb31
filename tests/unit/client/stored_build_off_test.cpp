// A finished build-off, watched again from its cup.

#include <gmock/gmock.h>

#include "client/view/screens/runs/cup_sheet.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::StartsWith;

class WatchedBuildOff : public AppFixture {
 protected:
  void watch(const std::string& replayId) {
    app->state().navigator().closeAll();
    app->state().open<ReplaySheet>(app->state(), replayId, ReplaySheet::Then::Watch);
    waitFor("Replay");
    wait(100ms);
  }
};

TEST_F(WatchedBuildOff, ACupLeadsToItsRoundsAndTheirRunsAndItsWayCanBePractised) {
  frameTime = 100ms;
  open({.name = "Red"}, msg::Create{"runner", Mode::Rally});
  msg::Cup cup;
  cup.races.emplace().push_back({.game = "runner", .mode = Mode::Rally, .buildOff = true});
  session().request(cup);
  session().request(msg::Begin{});
  for (int seconds = 0; seconds < 300 && server.cups().size() < 2; ++seconds) wait(1s);
  ASSERT_EQ(server.cups().size(), 2U);
  const CupPage& buildOff = server.cups().front().page;
  wait(1s);

  app->state().open<CupSheet>(app->state(), server.cups().back().page.id, CupSheet::Tab::Races);
  wait(1s);
  click("Watch Race 1: Runner build-off*");
  EXPECT_THAT(namesOf(Role::Heading), Contains("Runner build-off"));
  click("Watch Round 2 of 3*");
  waitFor("Race replay");

  // The server has no course on which to race either as a ghost.
  watch(buildOff.races[0].standings->at(0).replay.value());
  EXPECT_EQ(findControl("Beat my time"), nullptr);
  click("Race it");
  EXPECT_EQ(app->screen(), Screen::Practice);
  watch(buildOff.id);
  EXPECT_THAT(namesOf(Role::Heading), Contains(StartsWith("Clean way")));
  click("Race it");
  EXPECT_EQ(app->screen(), Screen::Practice);
}

}  // namespace
}  // namespace arcade::test
