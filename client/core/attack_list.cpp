#include "client/core/attack_list.hpp"

#include <algorithm>

namespace arcade::client {
namespace {

constexpr Tick kKeepTicks = 4 * kTicksPerSecond;
constexpr std::size_t kMaxAttacks = 128;

std::optional<int> laneOf(const PlayerId& id, const msg::Start& start) {
  for (int lane = 0; lane < std::ssize(start.lanes); ++lane) {
    if (start.lanes[lane].id == id) return lane;
  }
  return std::nullopt;
}

}  // namespace

void AttackList::add(const msg::Attack& attack, const msg::Start& start, const Course& course,
                     double clock) {
  std::erase_if(attacks_,
                [clock](const AttackView& old) { return clock - kKeepTicks > old.attack.tick; });
  const std::optional<int> to = laneOf(attack.to, start);
  const std::optional<int> kind = course.game->findAttack(attack.kind);
  if (to && kind && find(attack, start) == nullptr && attacks_.size() < kMaxAttacks)
    attacks_.push_back(
        {laneOf(attack.from, start), *to, {attack.tick, *kind, attack.earned}, clock});
}

void AttackList::cancel(const msg::Attack& attack, const msg::Start& start, double clock) {
  if (AttackView* known = find(attack, start)) known->cancelledAt = clock;
}

AttackView* AttackList::find(const msg::Attack& attack, const msg::Start& start) {
  for (AttackView& known : attacks_) {
    if (known.attack.tick == attack.tick && start.lanes[known.to].id == attack.to) return &known;
  }
  return nullptr;
}

}  // namespace arcade::client
