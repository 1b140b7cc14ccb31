#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

struct Scrubbed {
  std::optional<double> toClock;  ///< Where it is being dragged, which may be past either end.
  Ui::Control control;
};

/// A slider over a run, with its time beside it and a red mark at each of `crashTicks`. The arrow
/// keys are left to the screen.
Scrubbed showScrubber(Page& page, Rect rect, double clock, Tick length,
                      std::span<const Tick> crashTicks = {});

inline constexpr const char* kScrubber = "Position";

}  // namespace arcade::client
