#pragma once

#include "client/core/gaps.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A finish that is closer than this is shown with its margin.
inline constexpr Tick kCloseFinishTicks = 2 * kTicksPerSecond;

/// A lane's standing beside that of its nearest rival: the one just ahead, or for the leader the
/// one just behind.
struct Duel {
  const Standing* own = nullptr;
  const Standing* rival = nullptr;
  bool leads = false;
  std::optional<Tick> gapTicks;
};

/// Empty in a race of one. It points into `race`.
std::optional<Duel> duelOf(const RaceView& race, const Gaps& gaps, int lane);

/// A lane's place, and the gap to its nearest rival.
void drawPlaceCard(Page& page, Rect card, const RaceView& race, const Duel& duel);
/// The same in a sentence.
Text placeText(const RaceView& race, const Duel& duel);

}  // namespace arcade::client
