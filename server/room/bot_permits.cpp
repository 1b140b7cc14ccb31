#include "server/room/bot_permits.hpp"

#include <algorithm>

namespace arcade::server {

int BotPermits::beginRace(const RoomState& state, const Audience& audience, Limiter& limiter) {
  endRace();
  for (const auto& [id, permit] : seated_) racing_.push_back(permit);
  if (!state.isPublic) return 0;
  const auto seated = std::ssize(state.roster.members()) - state.roster.spectatorCount();
  const auto isPerson = [](const Member& it) { return it.seat && it.connected() && !it.bot; };
  const auto racers = std::ranges::count_if(state.roster.members(), [](const Member& it) {
    return it.seat && (it.ready || it.connected());
  });
  // These few need no permit, so that a quick match never races a person alone.
  const int company = racers == 1 && std::ranges::any_of(state.roster.members(), isPerson)
                          ? limits::kCompanyBots
                          : 0;
  if (!infoOf(state.choice.board.mode).isBattle()) return company;
  if (take(Quota::FullBattles, audience, limiter)) return state.roster.seats();

  int bots = company;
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
