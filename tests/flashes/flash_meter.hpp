#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/flashes/sampled_frame.hpp"

namespace arcade::test {

/// Counts how often a value turns round by at least a step. A flash is two such turns.
class TurnCounter {
 public:
  struct Level {
    float value = 0;
    bool counts = true;  ///< A turn counts only if this holds at one of its ends.
  };

  /// True if the last second has more than three flashes.
  bool flashesWith(Level level, float step, Tick now);
  /// Whether it turned that way on this tick or the one before.
  bool hasJustTurned(bool upwards, Tick now) const;

 private:
  static constexpr std::size_t kTooManyTurns = 7;

  std::optional<Level> extreme_;
  float direction_ = 0;
  std::array<Tick, kTooManyTurns> turnTicks_{};
  std::size_t turns_ = 0;
};

/// Watches consecutive frames, one a tick, for what flashes more than three times a second.
class FlashMeter {
 public:
  /// WCAG 2 allows this share of a field that is a third of the screen each way.
  static constexpr float kAllowedShare = 0.25F;

  struct Reading {
    /// How much of the worst field flashes in step, by WCAG 2's thresholds for a general and for a
    /// red flash. Things that pass by change many points too, but one after another.
    float generalShare = 0;
    float redShare = 0;
    /// A box, a disc or a text that goes on and off, wherever it moves. Empty if there is none.
    std::string blinking;
  };

  Reading watch(const client::Mesh& mesh);

 private:
  static constexpr std::size_t kPoints = std::size_t{SampledFrame::kSide} * SampledFrame::kSide;

  struct Look {
    int rgb = 0;
    float width = 0;
    float height = 0;

    auto operator<=>(const Look&) const = default;
  };
  struct Shape {
    TurnCounter turns;
    float opacity = 0;
    Tick seenAt = 0;
    client::Vec atPx;
  };

  float worstShareOf(const std::vector<int>& flashing, const std::vector<TurnCounter>& turns) const;
  void followShapes(const client::Mesh& mesh);
  std::string findBlinking(const client::Mesh& mesh);

  Tick now_ = 0;
  std::vector<TurnCounter> luminance_{kPoints};
  std::vector<TurnCounter> red_{kPoints};
  std::map<Look, Shape> shapes_;
};

}  // namespace arcade::test
