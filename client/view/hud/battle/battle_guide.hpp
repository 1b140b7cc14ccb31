#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A panel that explains a game's battle and names its attacks. `game` is one of the catalog's.
void showBattleGuide(Page& page, Rect rect, const GameInfo& game);

}  // namespace arcade::client
