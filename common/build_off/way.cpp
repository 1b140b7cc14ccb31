#include "common/build_off/way.hpp"

#include <algorithm>
#include <array>

#include "common/build_off/plain_search.hpp"
#include "common/courses/clear.hpp"
#include "common/courses/search.hpp"

namespace arcade::build_off {
namespace {

constexpr int kWayWidth = 16;
/// About a tenth of a second.
constexpr std::int64_t kWayStrides = 400'000;

bool restsBetweenInputs(const Way& way) {
  std::array<Tick, 2> lastTickByThumb{-solver::kRestTicks, -solver::kRestTicks};
  for (const Input& input : way) {
    Tick& lastTick = lastTickByThumb.at(input.isPress() ? 0 : 1);
    if (input.tick < 1 || input.tick - lastTick < solver::kRestTicks) return false;
    lastTick = input.tick;
  }
  return true;
}

/// `lane` has yet to reach the tick that the input at `index` slips to.
bool survivesSlip(Lane lane, Way way, std::size_t index, Tick slipTicks, Tick finishTick) {
  const Tick untilTick = std::min(way[index].tick + solver::kWatchTicks, finishTick);
  way[index].tick = std::max(way[index].tick + slipTicks, 1);
  std::stable_sort(way.begin(), way.end(), slotBefore);
  std::span<const Input> unplayed = way;
  while (!lane.over() && lane.tick() < untilTick) stepWith(lane, unplayed);
  return lane.rallyStatus()->crashes == 0;
}

}  // namespace

std::optional<Way> findWay(const Course& course, const Way& known, int effort) {
  const Lane start(course);
  // The start is on the runner's ground, and well clear of the floor in the other games.
  const Milli restingHeight = start.position().y;
  solver::Options options = plainSearchIn(*course.game, std::span(&restingHeight, 1));
  options.width = kWayWidth;
  options.budgetStrides = kWayStrides;
  solver::Search search(start, options.times(effort));
  if (!known.empty()) search.follow(known);
  while (!search.done()) search.advance();
  solver::Solution solution = search.solution();
  if (!solution.solved) return std::nullopt;
  return std::move(solution.inputs);
}

bool holdsForAPerson(const Course& course, const Way& way) {
  if (!std::is_sorted(way.begin(), way.end(), slotBefore) || !restsBetweenInputs(way)) return false;
  const ClearCheck clear = checkClear(course, way);
  if (!clear.cleared()) return false;
  Lane lane(course);
  std::span<const Input> unplayed = way;
  for (std::size_t index = 0; index < way.size() && way[index].tick <= clear.tick; ++index) {
    while (lane.tick() + 1 < way[index].tick - solver::kSlipTicks) stepWith(lane, unplayed);
    for (const Tick slipTicks : {-solver::kSlipTicks, solver::kSlipTicks}) {
      if (!survivesSlip(lane, way, index, slipTicks, clear.tick)) return false;
    }
  }
  return true;
}

}  // namespace arcade::build_off
