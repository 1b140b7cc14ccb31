#include "common/games/breakout/rally/aim.hpp"

#include <limits>
#include <utility>

// It follows a fan of returns as a player's eye would: in straight lines, off the sides, and only
// as far as the first bounce.

namespace arcade {
namespace {

constexpr const rally::Grid& kWalls = BreakoutRally::kGrid;

struct Shot {
  int reachPercent = 0;  ///< Where on the paddle it is caught.
  Point velocity;
};

constexpr auto kFan = [] {
  std::array<Shot, 16> fan{};
  for (int percent = -82; Shot & shot : fan) {
    shot = {percent, BreakoutRally::returnFrom(percent, 100)};
    percent += 11;
  }
  return fan;
}();

/// A longer flight puts off the next shot.
constexpr int kCostOfRow = 3;

/// A vent or a treasure is worth less when there is no room for what it gives.
int worthOfBrick(char brick, const rally::Status& status) {
  if (brick == '#' || brick == 'H') return 2;
  if (brick == '^') return 50 - status.dashTicks / 3;
  if (brick == '$') return 40 - std::max(status.meter - 210, 0);
  if (brick == 'x') return -std::min<int>(status.meter, 40);
  return brick == 'R' && !status.boosting ? 0 : 10;
}

/// The walls as a returned ball will meet them. They are read once for the whole fan.
class Outlook {
 public:
  Outlook(const BreakoutRally& state, BreakoutRally::Landing landing)
      : state_(state),
        fromX_(landing.x),
        climb_(state.status.paced(state.run.tuning().speed)),
        start_(state.climbed + climb_ * landing.ticks - kGap),
        lastSlice_(state.slicesInView()[1]) {
    for (int slice = state.slicesInView()[0]; slice <= lastSlice_; ++slice) {
      Row& row = rows_.at(rowCount_);
      row.slice = slice;
      const rally::Slice tiles = state.track[slice];
      bool empty = true;
      for (int cell = 0; cell < kWalls.cellsPerSlice; ++cell) {
        row.bricks.at(cell) = tiles[cell] == ' ' ? ' ' : state.brickAt(slice, cell);
        empty = empty && row.bricks.at(cell) == ' ';
      }
      if (!empty) ++rowCount_;
    }
  }

  int worthOf(const Shot& shot) const {
    const Milli rise = -shot.velocity.y * state_.ballPercent() / 100;
    // Sideways, for each pixel by which the ball and the walls close
    const Milli slope = shot.velocity.x * state_.ballPercent() * 10 / (rise + climb_);
    const auto cellAt = [&](Milli along) {
      return kWalls.cellAt(BreakoutRally::betweenSides(fromX_ + slope * (along - start_) / px(1)));
    };
    // The rows under this one will have crumbled.
    const int first =
        kWalls.sliceAt(start_ + kGap + kGap * climb_ / rise + kWalls.sliceLength * 2 / 3);
    int smashes =
        state_.isTip(state_.reach() * shot.reachPercent / 100) ? BreakoutRally::kSmashBricks : 0;
    int worth = 0;
    const auto stopsAt = [&](char brick) {
      if (brick == ' ') return false;
      worth += worthOfBrick(brick, state_.status);
      const bool pierces = state_.status.boosting || (smashes-- > 0 && brick != 'R');
      return !pierces || BreakoutRally::sendsBack(brick);
    };
    for (const Row& row : std::span(rows_).first(rowCount_)) {
      if (row.slice < first) continue;
      // It meets one brick from below, and may meet the next from the side.
      const int below = cellAt(row.slice * kWalls.sliceLength);
      const int beside = cellAt((row.slice + 1) * kWalls.sliceLength + BreakoutRally::kRadius / 2);
      if (stopsAt(row.bricks.at(below)) || (beside != below && stopsAt(row.bricks.at(beside))))
        return worth - kCostOfRow * (row.slice - first);
    }
    return worth - kCostOfRow * (lastSlice_ + 1 - first);
  }

 private:
  /// From the top of a ball on the paddle to the crumble line.
  static constexpr Milli kGap =
      BreakoutRally::kPaddleY - 2 * BreakoutRally::kRadius - BreakoutRally::kCrumbleY;

  struct Row {
    int slice = 0;
    std::array<char, kWalls.cellsPerSlice> bricks{};
  };

  const BreakoutRally& state_;
  Milli fromX_;
  Milli climb_;  ///< For each tick.
  Milli start_;  ///< How far along the course the top of the ball is at the catch.
  int lastSlice_;
  std::array<Row, BreakoutRally::kCrumbleY / kWalls.sliceLength + 1> rows_{};  ///< None is empty.
  std::size_t rowCount_ = 0;
};

}  // namespace

Milli bestCatchOffset(const BreakoutRally& state, BreakoutRally::Landing landing, int mostPercent) {
  const Outlook outlook(state, landing);
  const auto allowed = [mostPercent](const Shot& shot) {
    return std::abs(shot.reachPercent) <= mostPercent;
  };
  std::array<int, kFan.size() + 2> worths{};
  for (std::size_t index = 0; index < kFan.size(); ++index) {
    if (allowed(kFan[index])) worths[index + 1] = outlook.worthOf(kFan[index]);
  }
  // A shot's neighbours count too, since it may be a little off.
  std::pair best{std::numeric_limits<int>::min(), 0};
  for (std::size_t index = 0; index < kFan.size(); ++index) {
    const int worth = worths[index] + 2 * worths[index + 1] + worths[index + 2];
    if (allowed(kFan[index])) best = std::max(best, {worth, kFan[index].reachPercent});
  }
  return state.reach() * best.second / 100;
}

}  // namespace arcade
