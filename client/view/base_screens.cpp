#include "client/view/base_screens.hpp"

#include "client/view/screens/build_off/build_screen.hpp"
#include "client/view/screens/build_off/outcome_screen.hpp"
#include "client/view/screens/cup/cup_screen.hpp"
#include "client/view/screens/cup/podium_screen.hpp"
#include "client/view/screens/home/home_screen.hpp"
#include "client/view/screens/room/lobby_screen.hpp"
#include "client/view/screens/room/pause_screen.hpp"
#include "client/view/screens/room/race_screen.hpp"
#include "client/view/screens/room/results_screen.hpp"
#include "client/view/screens/room/trial_screen.hpp"

namespace arcade::client {
namespace {

/// False for someone who came in after the race, to whom its results are those of strangers.
bool wasThere(const Session& session, const msg::Results& results) {
  return session.race() ||
         std::any_of(results.standings.begin(), results.standings.end(),
                     [&](const auto& standing) { return standing.racer.id == session.self(); });
}

}  // namespace

std::unique_ptr<BaseScreen> makeBaseScreen(AppState& app) {
  if (!app.inRoom()) return std::make_unique<HomeScreen>();
  const Session& session = *app.session();
  if (session.pause() != nullptr) return std::make_unique<PauseScreen>(session, app.now());
  if (BigScreen* big = app.bigScreen()) return big->makeBaseScreen(app);
  if (TrialScreen::applies(app)) return std::make_unique<TrialScreen>(app);
  if (session.midRace()) return std::make_unique<RaceScreen>(session);
  if (session.midBuildOff() && session.room()->buildOff->building)
    return std::make_unique<BuildScreen>(session);
  if (session.showsBuildOff()) return std::make_unique<OutcomeScreen>(session);
  if (session.midCup()) return std::make_unique<CupScreen>(session);
  const CupTables* tables = tablesIn(*session.room());
  const bool sawIt = session.results() && wasThere(session, *session.results());
  if (tables != nullptr && (sawIt || tables->rowOf(session.self()) != nullptr))
    return std::make_unique<PodiumScreen>(session);
  // A round of a build-off that was ended early counts for nothing.
  if (sawIt && !(session.race() && session.race()->start().buildOff))
    return std::make_unique<ResultsScreen>(session);
  return std::make_unique<LobbyScreen>(session);
}

}  // namespace arcade::client
