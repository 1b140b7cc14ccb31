#include "client/view/state/assist_asker.hpp"

namespace arcade::client {

void AssistAsker::follow(Session& session, Assist chosen, Micros now) {
  constexpr std::chrono::seconds kRetryPause{2};
  const msg::Room& room = *session.room();
  const msg::Room::Player* seat = session.seat();
  if (seat == nullptr) asked_ = Assist::None;
  // Whoever was ready for a race that is under way is in it.
  if (seat == nullptr ||
      (seat->ready && room.phase != Phase::Lobby && room.phase != Phase::Results) ||
      session.status() != Session::Status::Online)
    return;
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  const Assist wanted = game != nullptr && game->hasAssists() ? chosen : Assist::None;
  if (wanted == asked_ && (wanted == seat->racer.assist || now < retryAt_)) return;
  session.request(msg::SetAssist{wanted});
  asked_ = wanted;
  retryAt_ = now + kRetryPause;
}

}  // namespace arcade::client
