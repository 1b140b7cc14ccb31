#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/games/lane.hpp"

namespace arcade::solver {

inline constexpr int kMostWidenings = 5;

struct Options {
  /// Rest between inputs, and survive each of them landing two ticks early or late.
  bool asPerson = false;
  bool boosts = true;
  bool ducks = true;
  /// How much it cares for the meter. At 100 that is the time which the meter would gain.
  int meterWorthPercent = 100;
  /// For how long it counts on the present pace. Getting up to pace takes time, so without this a
  /// narrow beam always prefers the attempts that have only just boosted, and puts the boost off.
  Tick paceWorthTicks = 0;
  /// Where to stop, if not at the finish line.
  std::optional<Milli> goal;
  /// How many attempts it carries along. It takes more wherever these all crash.
  int width = 192;
  /// It gives up after trying this many strides, counting those with a slip. That also bounds its
  /// memory.
  std::int64_t budgetStrides = 8'000'000;
  /// It gives up at a place that it has gone back from this often, each time to search harder.
  int mostWidenings = kMostWidenings;
  /// The last press before the start, after which a person's thumb must rest.
  std::optional<Tick> lastPressTick;

  // For a plain run, which has few inputs and leaves room for wide slips where it can
  /// Unless empty, it seeks such a run and not a fast one. It keeps near this height in each slice
  /// of a side view, and the last holds to the end. The values must outlive the search.
  std::span<const Milli> plainLine;
  /// How much trouble it takes to gain a pixel, by pace or by meter. An input is 150.
  int plainHaste = 0;

  // For a bot
  /// How far it should have come after each stride. It takes no trouble to get further. The values
  /// must outlive the search.
  std::span<const Milli> par;
  /// Unless zero, it finds some inputs more trouble than others, so each seed has a run of its own.
  Seed whim = 0;

  /// A search that is this many times as large: in each of its beams, and in its budget.
  constexpr Options times(int factor) const {
    Options larger = *this;
    larger.width *= factor;
    larger.budgetStrides *= factor;
    return larger;
  }
};

struct Solution {
  bool solved = false;  ///< If not, nothing is proved: there may still be a way.
  Lane end;             ///< At the goal, or else as far as any attempt came.
  std::vector<Input> inputs;
};

/// Searches raw inputs for a fast run with no crash, from a rally's lane on any layout. The same
/// arguments always give the same answer. It takes up to seconds, so keep it off the rooms' thread.
Solution solve(const Lane& start, const Options& options = {});

}  // namespace arcade::solver
