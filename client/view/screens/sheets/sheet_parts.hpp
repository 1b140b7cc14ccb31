#pragma once

#include <string_view>

#include "client/view/parts/page.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// The backdrop, the heading and the way back. Returns the room that is left.
Panes showSheet(Page& page, const Text& heading, Color accent = palette::kGold);

/// Closes the sheet if its button was activated, or the key for going back was pressed.
bool closeIf(Page& page, bool activated);

}  // namespace arcade::client
