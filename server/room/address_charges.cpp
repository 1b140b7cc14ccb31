#include "server/room/address_charges.hpp"

#include <algorithm>

namespace arcade::server {

RaceAllowance AddressCharges::beginRace() {
  endRace();
  for (const auto& [id, permit] : botPermits_) racingBotPermits_.push_back(permit);
  return {permitFillingBots(), everyoneSkipsTooManyCourses()};
}

void AddressCharges::chargeIfCourseIsSkipped(const PlayerId& id, bool forEveryone, RoomTime now) {
  const Audience::Client* client = audience_->find(id);
  if (client == nullptr || !client->connection) return;
  const Race& race = *state_->race;
  if (race.terms().kind != CourseKind::Random || !infoOf(race.terms().course.mode).hasBoards ||
      race.clock(now) >= limits::kSkipTicks)
    return;
  const auto isRacing = [&](const Member& it) {
    return it.connected() && it.lane && race.isRacing(*it.lane, now);
  };
  const auto racing = std::ranges::count_if(state_->roster.members(), isRacing);
  if (forEveryone ? racing > 0 : racing == 1 && isRacing(*state_->roster.find(id)))
    ports_->chargeRateLimit(*client->connection, RateLimit::SkippedCourses);
}

bool AddressCharges::everyoneSkipsTooManyCourses() const {
  bool anyone = false;
  for (const Audience::Client& client : audience_->clients()) {
    if (!client.connection) continue;
    if (!ports_->checkRateLimit(*client.connection, RateLimit::SkippedCourses)) return false;
    anyone = true;
  }
  return anyone;
}

int AddressCharges::permitFillingBots() {
  if (!state_->isPublic || !infoOf(state_->choice.board.mode).isBattle()) return 0;
  int permitted = 0;
  for (const Audience::Client& client : audience_->clients()) {
    while (client.connection && permitted < state_->roster.seats()) {
      auto permit = ports_->permitBot(*client.connection);
      if (!permit) break;
      racingBotPermits_.push_back(std::move(*permit));
      permitted += limits::kFillingBotsPerBot;
    }
  }
  return permitted;
}

}  // namespace arcade::server
