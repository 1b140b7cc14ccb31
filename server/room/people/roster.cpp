#include "server/room/people/roster.hpp"

#include <algorithm>

namespace arcade::server {
namespace {

/// A spectator keeps the role that they have, and otherwise gets it only when no player is left.
int fitnessToHost(const Member& member, bool hasRole) {
  if (!member.canHost()) return 0;
  if (!member.seat && !hasRole) return 1;
  return 2 + (member.connected() ? 2 : 0) + (member.bot ? 0 : 1);
}

}  // namespace

Racer Member::racer() const {
  Racer racer{id, name, seat.value_or(0), bot, assist};
  if (look != Look()) racer.look = Look{look.hat, wearsColor ? look.color : 0, look.trail};
  return racer;
}

void Member::choose(const Look& next) {
  wearsColor = wearsColor && next.color == look.color;
  look = next;
}

Member* Roster::find(const PlayerId& id) {
  const auto found = std::ranges::find(members_, id, &Member::id);
  return found == members_.end() ? nullptr : &*found;
}

const Member* Roster::find(const PlayerId& id) const {
  const auto found = std::ranges::find(members_, id, &Member::id);
  return found == members_.end() ? nullptr : &*found;
}

std::optional<int> Roster::freeSeat() const {
  for (int seat = 0; seat < seats_; ++seat) {
    if (std::ranges::find(members_, seat, &Member::seat) == members_.end()) return seat;
  }
  return std::nullopt;
}

const Member* Roster::spareBot() const {
  const auto found =
      std::ranges::find_if(members_, [](const Member& member) { return member.skill.has_value(); });
  return found == members_.end() ? nullptr : &*found;
}

int Roster::playerCount() const {
  return static_cast<int>(std::ranges::count_if(members_, &Member::isPlayer));
}

int Roster::spectatorCount() const {
  return static_cast<int>(
      std::ranges::count_if(members_, [](const Member& member) { return !member.seat; }));
}

bool Roster::anyoneCanHost() const { return std::ranges::any_of(members_, &Member::canHost); }

bool Roster::anyoneConnected() const { return std::ranges::any_of(members_, &Member::connected); }

Member& Roster::add(Member member) { return members_.emplace_back(std::move(member)); }

void Roster::remove(const PlayerId& id) {
  if (const Member* member = find(id))
    members_.erase(members_.begin() + (member - members_.data()));
}

void Roster::chooseHost() {
  const Member* best = nullptr;
  int bestFitness = 0;
  const auto consider = [&](const Member* member) {
    if (member == nullptr) return;
    const int fitness = fitnessToHost(*member, member->id == owner_);
    if (fitness > bestFitness) best = member;
    bestFitness = std::max(bestFitness, fitness);
  };
  const Member* owner = find(owner_);
  consider(owner);
  consider(find(host_));
  for (const Member& member : members_) consider(&member);
  host_ = best != nullptr ? best->id : "";
  if (owner == nullptr || !owner->canHost() || owner->connected()) owner_ = host_;
}

void Roster::handHostTo(Member& member) {
  if (!member.seat) member.hostsWithoutSeat = true;
  owner_ = host_ = member.id;
}

void Roster::resize(int seats) {
  seats_ = seats;
  for (Member& member : members_) {
    if (member.seat >= seats) member.seat = freeSeat();
  }
}

const Member* Roster::wearerOf(int color) const {
  const auto found = std::ranges::find_if(
      members_, [color](const Member& it) { return it.wearsColor && it.look.color == color; });
  return found == members_.end() ? nullptr : &*found;
}

void Roster::shareColors() {
  for (Member& member : members_) {
    if (member.seat && member.look.color != 0 && wearerOf(member.look.color) == nullptr)
      member.wearsColor = true;
  }
}

int Roster::winsOf(const PlayerId& id) const {
  const auto winner = std::ranges::find(winners_, id, &Winner::id);
  return winner == winners_.end() ? 0 : winner->wins;
}

void Roster::addWin(const PlayerId& id) {
  if (const auto winner = std::ranges::find(winners_, id, &Winner::id); winner != winners_.end()) {
    ++winner->wins;
    return;
  }
  if (winners_.size() == kMaxWinners) {
    // The list is longer than the room is large, so some of them have left.
    winners_.erase(std::ranges::find_if(
        winners_, [this](const Winner& winner) { return find(winner.id) == nullptr; }));
  }
  winners_.push_back({id, 1});
}

void Roster::bar(const PlayerId& id, RoomTime until) {
  if (bars_.size() == kMaxBars) bars_.erase(bars_.begin());
  bars_.push_back({id, until});
}

bool Roster::barred(const PlayerId& id, RoomTime now) const {
  return std::ranges::any_of(bars_,
                             [&](const Bar& bar) { return bar.id == id && now < bar.until; });
}

}  // namespace arcade::server
