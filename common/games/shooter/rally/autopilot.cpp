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
/// A dart that is aimed this near to the edge of a cell also spoils the next one.
constexpr Milli kDartBerth = px(10);

using Row = std::array<int, kCells>;

struct Outlook {
  std::array<Row, kSlices> danger{};
  std::array<Row, kSlices> reward{};
};

void add(std::array<Row, kSlices>& rows, int row, int cell, int value) {
  if (row >= 0 && row < kSlices) rows.at(row).at(cell) += value;
}

/// What the fast line makes of flying through a tile that does no harm.
int worthOf(char tile, bool boosting) {
  if (tile != 'w') return 120;
  return boosting ? 60 : -100;
}

void weigh(Outlook& outlook, const rally::Cell& cell, int row, bool hunts, bool boosting) {
  if (ShooterRally::isPickUp(cell.tile) || ShooterRally::isAir(cell.tile))
    return add(outlook.reward, row, cell.index, hunts ? worthOf(cell.tile, boosting) : 0);
  // A hunter trusts its gun with whatever is still far enough away.
  if (hunts && row > 2 && (ShooterRally::isEnemy(cell.tile) || cell.tile == '*')) {
    add(outlook.reward, 1, cell.index, 2000 / (row * row));
  } else {
    add(outlook.danger, row, cell.index, kCrashCost);
  }
  if (cell.tile == 'h')
    add(outlook.danger, row - ShooterRally::kStingLeadSlices, cell.index, kCrashCost);
}

Outlook outlookOf(const ShooterRally& state, int first, bool hunts) {
  Outlook outlook;
  state.forEachCell(first, first + kSlices + 2, [&](const rally::Cell& cell) {
    weigh(outlook, cell, cell.slice - first, hunts, state.status.boosting);
  });
  state.forEachDart(state.flown, [&](int slice, Point /*at*/, Milli aimX) {
    const int left = std::max(ShooterRally::kGrid.cellAt(aimX - kDartBerth), 0);
    const int right = std::min(ShooterRally::kGrid.cellAt(aimX + kDartBerth), kCells - 1);
    for (int cell = left; cell <= right; ++cell)
      add(outlook.danger, slice - ShooterRally::kStingLeadSlices - first, cell, kCrashCost);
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

struct Step {
  int cell = 0;
  int value = 0;
};

/// The plane slides sideways while it is between two slices, so both must be clear all the way.
Step bestStep(const Outlook& outlook, int row, int from, const Row& onward) {
  const Row& here = outlook.danger[row];
  const Row& next = outlook.danger[row + 1];
  // Leaving a cell that something is about to reach is better than staying in it.
  const auto valueAt = [&](int to) { return outlook.reward[row + 1][to] + onward[to] - next[to]; };
  Step best{from, valueAt(from) - next[from]};
  for (const int side : {-1, 1}) {
    int cost = next[from];
    const int end = std::clamp(from + side * kWidestStep, 0, kCells - 1) + side;
    for (int to = from + side; to != end; to += side) {
      cost += 1 + here[to] + next[to];
      const int value = valueAt(to) - cost;
      // Of steps that are as good as each other, it stays, or else takes the leftmost.
      if (value > best.value || (value == best.value && best.cell != from && to < best.cell))
        best = {to, value};
    }
  }
  return best;
}

/// How far to one side of where it means to be the pilot may fly.
std::int32_t spreadOf(const ShooterRally& state, Pilot pilot) {
  const auto spread = [&](std::int32_t easy, std::int32_t medium) {
    return rally::errorSpread(pilot, state.status, easy, medium, 3'000);
  };
  if (state.run.game->rules == 1) return spread(68'000, 32'000);
  // A battle allows only three crashes, and its pilots take more care.
  return infoOf(state.run.mode).isBattle() ? spread(52'000, 30'000) : spread(60'000, 50'000);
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
  const Milli error = pilot.error(first / 3, spreadOf(state, pilot));
  const int from = std::clamp(ShooterRally::kGrid.cellAt(state.planeX - error), 0, kCells - 1);
  return {rally::spendsBoost(pilot, state.status, state.track, state.progress()),
          rally::aimingAt(
              ShooterRally::kGrid.middleOfCell(bestStep(outlook, 0, from, onward).cell) + error)};
}

}  // namespace arcade
