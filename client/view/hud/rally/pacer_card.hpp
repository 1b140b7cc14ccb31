#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Each pacer's name, with its time before the start and the gap to it from then on.
void showPacerCard(Page& page, Rect card, const RaceView& race);

/// As in "+0.35 s", for a player who is that far behind, or "-0.35 s".
Text signedGapText(Tick behindTicks);
Color gapColor(bool ahead);

}  // namespace arcade::client
