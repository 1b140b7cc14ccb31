#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A button for each reaction.
void showReactionBar(Page& page, Rect rect);
/// The room's latest reactions. They rise through a tall `lane`, and queue along a flat one.
/// Nothing is drawn outside it.
void drawReactions(Page& page, Rect lane);

}  // namespace arcade::client
