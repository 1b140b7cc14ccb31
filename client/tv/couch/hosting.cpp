#include "client/tv/couch/hosting.hpp"

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

void Hosting::update(AppState& app, Couch& couch) {
  constexpr std::chrono::seconds kAnswerWait{1};
  Session& screen = *app.session();
  if (screen.status() != Session::Status::Online) return;
  handToPhone(app, couch);
  if (app.now() < nextRequestAt_) return;
  // The server passes the role to whoever has sat longest.
  if (Session* host = couch.host(); host != nullptr && host->self() == screen.room()->host) {
    host->request(msg::MakeHost{screen.self()});
    nextRequestAt_ = app.now() + kAnswerWait;
  }
  // Whoever has a hand on this machine could let themselves in anyway.
  for (const auto& knock : screen.visitors().knocks) {
    if (!couch.has(knock.id)) continue;
    screen.request(msg::Admit{knock.id, true});
    nextRequestAt_ = app.now() + kAnswerWait;
  }
}

void Hosting::handToPhone(AppState& app, const Couch& couch) {
  Session& screen = *app.session();
  const msg::Room& room = *screen.room();
  const auto isPhone = [&couch](const msg::Room::Player& player) {
    return player.connected && !player.racer.bot && !couch.has(player.racer.id);
  };
  const auto first = std::find_if(room.players.begin(), room.players.end(), isPhone);
  const bool firstHasCome = !std::exchange(hadPhones_, first != room.players.end()) && hadPhones_;

  if (const auto* host = seatOf(room, room.host); host != nullptr && isPhone(*host))
    phoneHost_ = room.host;
  const msg::Room::Player* former = seatOf(room, phoneHost_);
  const bool away = former != nullptr && !former->connected;
  const bool isBack = std::exchange(phoneHostWasAway_, away) && former != nullptr && !away;
  // The server would have given it back, had the couch not passed it on to the screen.
  if (screen.hosting() && isBack) return screen.request(msg::MakeHost{phoneHost_});
  if (!away && room.host != phoneHost_) phoneHost_.clear();
  if (screen.hosting() && firstHasCome && app.connector().handsOver())
    screen.request(msg::MakeHost{first->racer.id});
}

}  // namespace arcade::client
