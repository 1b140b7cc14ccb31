#pragma once

#include <string_view>

#include "client/view/parts/page.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// The backdrop, the heading and the way back. Returns the room that is left.
Panes showSheet(Page& page, const Text& heading, Color accent = palette::kGold);

/// Closes the sheet if its button was activated, or the key for going back was pressed.
bool closeIf(Page& page, bool activated);

// These take a row off the top of `area`.

/// Returns a new choice, or null.
const GameInfo* showGameTabs(Page& page, Rect& area, const GameInfo& chosen);
void showSwitch(Page& page, Rect& area, const Text& name, bool& on);
/// `less` and `more` name its two buttons. Returns the change that the player asks for.
int showPercent(Page& page, Rect& area, const Text& name, int percent, const Text& less,
                const Text& more);

}  // namespace arcade::client
