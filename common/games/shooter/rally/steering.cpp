#include <optional>

#include "common/games/shooter/rally/rules.hpp"

// How the plane moves sideways: cliffs stop it, and the full assist takes it around a hazard.

namespace arcade {
namespace {

constexpr Milli kPlaneSpeed = px(10);
constexpr Milli kPlaneMargin = px(18);
/// How much further than a crash the assist looks ahead. Unboosted, it crosses four cells in that.
constexpr Milli kDodgeAhead = px(36);
/// What it leaves between the plane and a hazard. Only a bold player passes closer.
constexpr Milli kDodgeRoom = px(2);

/// Whether a plane at `x` could fly `ahead` without a crash, taking every hazard as a square.
bool isClear(const ShooterRally& state, Milli x, Milli ahead) {
  bool clear = true;
  const auto check = [&](Point at, char tile) {
    const Milli reach = ShooterRally::kPlaneRadius + ShooterRally::radiusOf(tile);
    // The plane may slide along a cliff.
    const Milli room = tile == 'X' ? 0 : kDodgeRoom;
    const Milli away = ShooterRally::kPlaneY - at.y;
    if (std::abs(at.x - x) < reach + room && away > -reach && away < reach + ahead) clear = false;
  };
  const int here = ShooterRally::kGrid.sliceAt(state.flown);
  state.forEachCell(here - 1, here + ShooterRally::kStingLeadSlices + 1,
                    [&](const rally::Cell& cell) {
                      if (ShooterRally::isPickUp(cell.tile) || ShooterRally::isAir(cell.tile))
                        return;
                      check(ShooterRally::placeOf(cell, state.flown), cell.tile);
                      if (cell.tile == 'h') check(ShooterRally::stingOf(cell, state.flown), '!');
                    });
  state.forEachDart(state.flown,
                    [&](int /*slice*/, Point at, Milli aimX) { check({aimX, at.y}, '!'); });
  return clear;
}

/// How many ticks of steering to one side it takes to be clear, if nothing is in the way.
std::optional<int> ticksToDodge(const ShooterRally& state, int side) {
  for (int ticks = 1;; ++ticks) {
    const Milli x = state.planeX + kPlaneSpeed * side * ticks;
    if (x < kPlaneMargin || x > rally::kTopViewWidth - kPlaneMargin || !isClear(state, x, 0))
      return std::nullopt;
    if (isClear(state, x, kDodgeAhead)) return ticks;
  }
}

/// It leaves alone a player who is on the way to a clear place.
Milli assisted(const ShooterRally& state, Steering steering, Milli wanted) {
  const Milli goal = rally::steered(state.planeX, steering, 9 * kPlaneSpeed, kPlaneMargin);
  if (isClear(state, wanted, isClear(state, goal, kDodgeAhead) ? 0 : kDodgeAhead)) return wanted;
  if (isClear(state, state.planeX, kDodgeAhead)) return state.planeX;
  const std::optional<int> left = ticksToDodge(state, -1);
  const std::optional<int> right = ticksToDodge(state, 1);
  if (!left && !right) return wanted;
  return state.planeX + (!right || (left && *left < *right) ? -kPlaneSpeed : kPlaneSpeed);
}

Milli stoppedByCliffs(const ShooterRally& state, Milli wanted) {
  const rally::Grid& grid = ShooterRally::kGrid;
  constexpr Milli kReach = ShooterRally::kPlaneRadius + ShooterRally::radiusOf('X');
  const int cell = grid.cellAt(state.planeX) + (wanted > state.planeX ? 1 : -1);
  const Milli middle = grid.middleOfCell(cell);
  if (std::abs(middle - wanted) >= kReach) return wanted;
  const int first = grid.sliceAt(state.flown - grid.sliceLength / 2);
  for (const int slice : {first, first + 1}) {
    const bool abreast = std::abs(grid.middleOfSlice(slice) - state.flown) < kReach;
    if (abreast && state.sliceAt(slice)[cell] == 'X' && std::abs(middle - state.planeX) >= kReach)
      return middle + (wanted > state.planeX ? -kReach : kReach);
  }
  return wanted;
}

}  // namespace

Milli ShooterRally::steeredBy(Steering steering) const {
  Milli wanted = rally::steered(planeX, steering, kPlaneSpeed, kPlaneMargin);
  if (run.assist == Assist::Full && !status.stunned()) wanted = assisted(*this, steering, wanted);
  // The shield passes through cliffs, so that a plane which has hit one can get out.
  return status.shielded() ? wanted : stoppedByCliffs(*this, wanted);
}

}  // namespace arcade
