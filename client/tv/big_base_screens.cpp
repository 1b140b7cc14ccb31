// Which screen a TV shows.

#include "client/tv/race/big_race_screen.hpp"
#include "client/tv/screens/big_build_screen.hpp"
#include "client/tv/screens/big_cup_screen.hpp"
#include "client/tv/screens/big_lobby_screen.hpp"
#include "client/tv/screens/big_outcome_screen.hpp"
#include "client/tv/screens/big_podium_screen.hpp"
#include "client/tv/screens/big_results_screen.hpp"
#include "client/tv/tv.hpp"

namespace arcade::client {

std::unique_ptr<BaseScreen> Tv::makeBaseScreen(AppState& app) {
  const Session& session = *app.session();
  couch_.makeWayForRace(session.midRace());
  if (session.midRace()) return std::make_unique<BigRaceScreen>(session, couch_);
  if (session.midBuildOff() && session.room()->buildOff->building)
    return std::make_unique<BigBuildScreen>(session, couch_);
  if (session.showsBuildOff()) return std::make_unique<BigOutcomeScreen>(session);
  if (session.midCup()) return std::make_unique<BigCupScreen>(session);
  if (tablesIn(*session.room()) != nullptr) {
    // With everyone gone, it goes back to inviting people.
    if (firstPersonIn(*session.room()) == nullptr) return std::make_unique<BigLobbyScreen>(session);
    return std::make_unique<BigPodiumScreen>(session);
  }
  // A round of a build-off that was ended early counts for nothing.
  if (session.results() && session.race() && !session.race()->start().buildOff)
    return std::make_unique<BigResultsScreen>(session);
  return std::make_unique<BigLobbyScreen>(session);
}

}  // namespace arcade::client
