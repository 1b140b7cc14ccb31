#include "common/games/shooter/rally/rules.hpp"

// It gives each cell of the next few slices a value, and takes the first step of the best path
// through them. The safe line only keeps clear of things, and the fast line also hunts.

namespace arcade {
namespace {

constexpr int kCells = ShooterRally::kGrid.cellsPerSlice;
/// With the hornets beyond them, this is less than the view shows.
constexpr int kSlices = 7;
constexpr int kWidestStep = 2;
constexpr int kCrashCost = 1000;

using Row = std::array<int, kCells>;

struct Outlook {
  std::array<Row, kSlices> danger{};
  std::array<Row, kSlices> reward{};
};

void weigh(Outlook& outlook, const rally::Cell& cell, int row, bool hunts) {
  const auto add = [&cell](std::array<Row, kSlices>& rows, int at, int value) {
    if (at >= 0 && at < kSlices) rows.at(at).at(cell.index) += value;
  };
  if (cell.tile == 'P' || cell.tile == 'O' || cell.tile == 'o')
    return add(outlook.reward, row, hunts ? 120 : 0);
  const bool enemy = ShooterRally::isEnemy(cell.tile);
  // A hunter trusts its gun with whatever is still far enough away.
  if (!enemy || !hunts || row <= 2) add(outlook.danger, row, kCrashCost);
  if (cell.tile == 'h') add(outlook.danger, row - ShooterRally::kStingLeadSlices, kCrashCost);
  if (enemy && hunts && row > 2) add(outlook.reward, 1, 2000 / (row * row));
}

Outlook outlookOf(const ShooterRally& state, int first, bool hunts) {
  Outlook outlook;
  state.forEachCell(first, first + kSlices + 2, [&](const rally::Cell& cell) {
    weigh(outlook, cell, cell.slice - first, hunts);
  });
  if (!state.facesQueen()) return outlook;
  for (int row = 1; row < kSlices; ++row) {
    // Where she will be when the bullets arrive.
    const Point queen =
        state.queenAt(state.flown + (row + 1) * ShooterRally::kGrid.sliceLength).centre();
    for (int cell = 0; cell < kCells; ++cell) {
      if (std::abs(ShooterRally::kGrid.middleOfCell(cell) - queen.x) < px(44))
        outlook.reward.at(row).at(cell) += hunts ? 20 : 3;
    }
  }
  return outlook;
}

/// The plane slides sideways while it is between two slices, so both must be clear all the way.
int valueOfStep(const Outlook& outlook, int row, int from, int to) {
  int value = outlook.reward.at(row + 1).at(to) - std::abs(to - from);
  for (int cell = std::min(from, to); cell <= std::max(from, to); ++cell) {
    // Leaving a cell that something is about to reach is better than staying in it.
    value -= outlook.danger.at(row + 1).at(cell) * (cell == to ? 2 : 1);
    if (cell != from) value -= outlook.danger.at(row).at(cell);
  }
  return value;
}

struct Step {
  int cell = 0;
  int value = 0;
};

Step bestStep(const Outlook& outlook, int row, int from, const Row& onward) {
  Step best{from, valueOfStep(outlook, row, from, from) + onward.at(from)};
  for (int to = std::max(from - kWidestStep, 0); to <= std::min(from + kWidestStep, kCells - 1);
       ++to) {
    const int value = valueOfStep(outlook, row, from, to) + onward.at(to);
    if (value > best.value) best = {to, value};
  }
  return best;
}

}  // namespace

Controls autopilot(const ShooterRally& state, Pilot pilot) {
  // The plane is between the middles of this slice and the next.
  const int first = ShooterRally::kGrid.sliceAt(state.flown - ShooterRally::kGrid.sliceLength / 2);
  const Outlook outlook = outlookOf(
      state, first,
      !state.jammed() && rally::takesRisk(pilot, ShooterRally::kGrid, state.flown + px(200)));
  Row onward{};
  for (int row = kSlices - 2; row > 0; --row) {
    Row values{};
    for (int cell = 0; cell < kCells; ++cell)
      values.at(cell) = bestStep(outlook, row, cell, onward).value * 7 / 8;
    onward = values;
  }
  const Milli error =
      pilot.error(first / 3, rally::errorSpread(pilot, state.status, 68'000, 32'000, 3'000));
  const int from = std::clamp(ShooterRally::kGrid.cellAt(state.planeX - error), 0, kCells - 1);
  return {rally::spendsBoost(pilot, state.status, state.track, state.progress()),
          rally::aimingAt(
              ShooterRally::kGrid.middleOfCell(bestStep(outlook, 0, from, onward).cell) + error)};
}

}  // namespace arcade
