#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "common/games/lane.hpp"

namespace arcade::solver {

/// Counts the attempts of each kind in a beam, so that it can be kept varied.
class Census {
 public:
  /// From the coarsest to the finest: an attempt's boost, its band across the course, its pose, and
  /// its very place.
  using Kinds = std::array<std::uint64_t, 4>;
  using Limits = std::array<int, 4>;

  /// Of a lane that was `before` one stride ago.
  static Kinds kindsOf(const Lane& lane, const Lane& before, bool hadInput);

  bool hasRoomFor(const Kinds& kinds, const Limits& limits) const;
  void add(const Kinds& kinds);

 private:
  std::array<std::unordered_map<std::uint64_t, int>, 4> counts_;
};

}  // namespace arcade::solver
