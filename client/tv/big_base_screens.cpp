// Which screen a TV shows.

#include "client/tv/race/big_race_screen.hpp"
#include "client/tv/screens/big_lobby_screen.hpp"
#include "client/tv/screens/big_results_screen.hpp"
#include "client/tv/tv.hpp"
#include "client/view/screens/cup/cup_screen.hpp"
#include "client/view/screens/cup/podium_screen.hpp"

namespace arcade::client {

std::unique_ptr<BaseScreen> Tv::makeBaseScreen(AppState& app) {
  const Session& session = *app.session();
  couch_.makeWayForRace(session.midRace());
  if (session.midRace()) return std::make_unique<BigRaceScreen>(session);
  if (session.midCup()) return std::make_unique<CupScreen>(session);
  if (session.room()->cup) {
    // With everyone gone, it goes back to inviting people.
    if (firstPersonIn(*session.room()) == nullptr) return makeLobby(session);
    return std::make_unique<PodiumScreen>(session);
  }
  if (session.results() && session.race()) return std::make_unique<BigResultsScreen>(session);
  return makeLobby(session);
}

std::unique_ptr<BaseScreen> Tv::makeLobby(const Session& session) {
  return std::make_unique<BigLobbyScreen>(session);
}

}  // namespace arcade::client
