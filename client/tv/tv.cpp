#include "client/tv/tv.hpp"

#include "client/view/state/app_state.hpp"

namespace arcade::client {

void Tv::update(AppState& app) {
  couch_.update(app);
  if (app.inRoom()) handOver(app);
}

/// The host's controls are on this screen or on a phone, so nobody on the couch is made the host.
void Tv::handOver(AppState& app) {
  Session& session = *app.session();
  const auto& players = session.room()->players;
  const auto phone = std::find_if(players.begin(), players.end(), [this](const auto& it) {
    return it.connected && !it.racer.bot && !couch_.seats(it.racer.id);
  });
  if (!std::exchange(hadPhones_, phone != players.end()) && hadPhones_ && app.isBigScreen() &&
      app.connector().handsOver() && session.hosting())
    session.request(msg::MakeHost{phone->racer.id});
}

}  // namespace arcade::client
