#include "server/room/build_off/builders.hpp"

#include <algorithm>

namespace arcade::server {
namespace {

bool hasSeat(const Roster& roster, const PlayerId& id) {
  const Member* member = roster.find(id);
  return member != nullptr && member->seat;
}

}  // namespace

bool Builders::deal(int round, const Roster& roster) {
  std::erase_if(turns_, [&](const Turn& it) { return it.holdsHand && !hasSeat(roster, it.id); });

  // People come before the server's bots, and then those who have waited longest.
  std::vector<std::tuple<bool, int, const Member*>> queue;
  for (const Member& member : roster.members()) {
    if (!member.seat || member.awaySince) continue;
    if (const int latest = latestRoundOf(member.id); latest < round)
      queue.emplace_back(member.skill.has_value(), latest, &member);
  }
  std::ranges::sort(queue);

  bool dealtToPerson = false;
  for (const auto& [isBot, latest, member] : queue) {
    if (!makeRoomFor(*member, round, roster)) break;
    auto turn = std::ranges::find(turns_, member->id, &Turn::id);
    if (turn == turns_.end()) turn = turns_.insert(turn, {member->id});
    *turn = {.id = member->id, .round = round, .holdsHand = true, .idle = turn->idle && !isBot};
    dealtToPerson = dealtToPerson || !isBot;
  }
  return dealtToPerson;
}

bool Builders::makeRoomFor(const Member& member, int round, const Roster& roster) {
  if (std::ranges::count(turns_, round, &Turn::round) < build_off::kMostBuilders) return true;
  const auto spare = std::ranges::find_if(
      turns_, [&](const Turn& it) { return it.holdsHand && roster.find(it.id)->skill; });
  if (member.skill || spare == turns_.end()) return false;
  turns_.erase(spare);
  return true;
}

int Builders::latestRoundOf(const PlayerId& id) const {
  const auto turn = std::ranges::find(turns_, id, &Turn::id);
  return turn == turns_.end() ? 0 : turn->round;
}

void Builders::finish(const PlayerId& id) {
  const auto turn = std::ranges::find(turns_, id, &Turn::id);
  if (turn != turns_.end()) turn->holdsHand = false;
}

bool Builders::stir(const PlayerId& id) {
  const auto turn = std::ranges::find(turns_, id, &Turn::id);
  if (turn == turns_.end()) return false;
  turn->stirred = true;
  return std::exchange(turn->idle, false);
}

void Builders::endRound(const Roster& roster) {
  std::erase_if(turns_, [&](const Turn& it) { return !hasSeat(roster, it.id); });
  for (Turn& turn : turns_) {
    if (std::exchange(turn.holdsHand, false)) turn.idle = !turn.stirred;
  }
}

bool Builders::holdsHand(const PlayerId& id) const {
  const auto turn = std::ranges::find(turns_, id, &Turn::id);
  return turn != turns_.end() && turn->holdsHand;
}

std::vector<PlayerId> Builders::holders() const {
  std::vector<PlayerId> ids;
  for (const Turn& turn : turns_) {
    if (turn.holdsHand) ids.push_back(turn.id);
  }
  return ids;
}

Builders::Awaited Builders::awaited(const Roster& roster, RoomTime now, bool withBots) const {
  Awaited most = Awaited::Nobody;
  for (const Turn& turn : turns_) {
    const Member* member = turn.holdsHand ? roster.find(turn.id) : nullptr;
    if (member != nullptr &&
        (member->skill ? withBots : member->isWorthAWait(now) && !member->ready))
      most = std::max(most, turn.idle ? Awaited::Idlers : Awaited::Someone);
  }
  return most;
}

}  // namespace arcade::server
