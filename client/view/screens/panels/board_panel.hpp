#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// In a wide window with room to spare, takes a column off the right of `panes` for the room's top
/// ten, or for the rules of its battle.
void showBoardColumn(Page& page, Panes& panes);

}  // namespace arcade::client
