#include "server/room/bot_permits.hpp"

namespace arcade::server {

int BotPermits::beginRace(const RoomState& state, const Audience& audience, Limiter& limiter) {
  endRace();
  for (const auto& [id, permit] : seated_) racing_.push_back(permit);
  if (!state.isPublic || !infoOf(state.choice.board.mode).isBattle()) return 0;
  if (take(Quota::FullBattles, audience, limiter)) return state.roster.seats();

  const auto seated = std::ssize(state.roster.members()) - state.roster.spectatorCount();
  int bots = 0;
  while (seated + bots < limits::kDefaultSeats && take(Quota::Bots, audience, limiter)) ++bots;
  return bots;
}

bool BotPermits::take(Quota quota, const Audience& audience, Limiter& limiter) {
  for (const Audience::Client& client : audience.clients()) {
    if (!client.connection) continue;
    if (auto permit = limiter.permit(*client.connection, quota)) {
      racing_.push_back(std::move(*permit));
      return true;
    }
  }
  return false;
}

}  // namespace arcade::server
