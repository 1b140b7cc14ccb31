#include "client/tv/race/pane_plan.hpp"

#include "client/view/games/game_art.hpp"

namespace arcade::client {
namespace {

/// Two who are this near stay together, even if one of them is a little too far behind the first.
constexpr float kAlongsidePx = 120;

int openCount(const std::vector<PanePlan::Lanes>& panes) {
  return static_cast<int>(
      std::count_if(panes.begin(), panes.end(), [](const auto& lanes) { return !lanes.empty(); }));
}

/// Gives the screen to those who are still racing. A battle's last two stay to the end.
void dropLongOut(PanePlan::Lanes& lanes, const RaceView& race) {
  const auto isLongOut = [&race](int lane) {
    const Standing& standing = *race.standingOf(lane);
    return standing.outcome != Outcome::Playing &&
           race.clock > standing.ticks + 2 * Director::kLingerTicks &&
           (standing.place > 2 || !race.course.isBattle());
  };
  std::erase_if(lanes, isLongOut);
}

}  // namespace

bool sharesPanes(const Course& course) {
  return artOf(*course.game).layout == GameArt::Layout::Scrolling && !course.isBattle();
}

const std::vector<PanePlan::Lanes>& PanePlan::follow(const RaceView& race) {
  chosen_ = director_.follow(race, slots_.count());
  const int open = openCount(panes_);
  if (open > 0) dropLongOut(chosen_, race);
  const std::vector<Lanes> packs = packsOf(race, chosen_);
  if (packs.empty()) return panes_;
  if (std::ssize(packs) != open) {
    const bool waits = race.clock < std::max(rightAt_ + kDoubtTicks, changedAt_ + kRestTicks);
    if (waits && open > 0) return panes_;
    changedAt_ = race.clock;
  }
  rightAt_ = race.clock;
  panes_ = inSlots(packs);
  return panes_;
}

std::vector<PanePlan::Lanes> PanePlan::packsOf(const RaceView& race, Lanes lanes) const {
  std::vector<Lanes> packs;
  if (!sharesPanes(race.course)) {
    for (const int lane : lanes) packs.push_back({lane});
    return packs;
  }
  // In a crowd, a lane comes a moment after it was asked for. Nothing changes until it has.
  if (std::any_of(lanes.begin(), lanes.end(), [&](int lane) { return !race.lanes[lane].followed; }))
    return packs;
  const auto xOf = [&race](int lane) { return race.lanes[lane].position().x; };
  std::stable_sort(lanes.begin(), lanes.end(), [&](int a, int b) { return xOf(a) > xOf(b); });
  const auto belongs = [&](int lane, const Lanes& pack) {
    const float reach = shareAPane(lane, pack.front()) ? kSplitPx : kJoinPx;
    const float slack = xOf(pack.back()) - xOf(lane) < kAlongsidePx ? kAlongsidePx : 0;
    return xOf(pack.front()) - xOf(lane) < reach + slack;
  };
  for (const int lane : lanes) {
    if (packs.empty() || !belongs(lane, packs.back())) packs.emplace_back();
    packs.back().push_back(lane);
  }
  return packs;
}

bool PanePlan::shareAPane(int lane, int other) const {
  return std::any_of(panes_.begin(), panes_.end(), [&](const Lanes& lanes) {
    return hasLane(lanes, lane) && hasLane(lanes, other);
  });
}

std::vector<PanePlan::Lanes> PanePlan::inSlots(const std::vector<Lanes>& packs) const {
  std::vector<Lanes> panes(panes_.size());
  std::vector<const Lanes*> homeless;
  const auto formerSlotOf = [&](const Lanes& pack) {
    for (const int lane : pack) {
      for (int slot = 0; slot < slots_.count(); ++slot) {
        if (panes[slot].empty() && hasLane(panes_[slot], lane)) return slot;
      }
    }
    return -1;
  };
  for (const Lanes& pack : packs) {
    const int slot = formerSlotOf(pack);
    if (slot >= 0) {
      panes[slot] = pack;
    } else {
      homeless.push_back(&pack);
    }
  }
  for (const Lanes* pack : homeless) panes[freeSlotIn(panes)] = *pack;
  return panes;
}

// A slot that has just been left changes nothing, and an empty column gives the largest pane.
int PanePlan::freeSlotIn(const std::vector<Lanes>& panes) const {
  const auto cost = [&](int slot) {
    int neighbours = 0;
    for (int other = 0; other < slots_.count(); ++other)
      neighbours += int{slots_.columnOf(other) == slots_.columnOf(slot) && !panes[other].empty()};
    return std::tuple(!panes[slot].empty(), panes_[slot].empty(), neighbours);
  };
  int best = 0;
  for (int slot = 1; slot < slots_.count(); ++slot) {
    if (cost(slot) < cost(best)) best = slot;
  }
  return best;
}

PanePlan::Lanes PanePlan::lanesWanted(const RaceView& race) const {
  Lanes lanes = chosen_;
  const auto add = [&lanes](int lane) {
    if (!hasLane(lanes, lane)) lanes.push_back(lane);
  };
  for (const Lanes& pane : panes_) std::for_each(pane.begin(), pane.end(), add);
  for (std::size_t index = 1; index < race.standings.size(); ++index) {
    const int ahead = race.standings[index - 1].lane;
    const int behind = race.standings[index].lane;
    if (hasLane(chosen_, ahead)) add(behind);
    if (hasLane(chosen_, behind)) add(ahead);
  }
  return lanes;
}

}  // namespace arcade::client
