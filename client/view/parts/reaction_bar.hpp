#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The six reactions to send: in one row, or in two if `rect` is tall. With `withMute`, a seventh
/// button hides and shows everyone's.
void showReactionBar(Page& page, Rect rect, bool withMute = true);
/// The room's latest reactions. They rise through a tall `lane`, and queue along a flat one.
/// Nothing is drawn outside it.
void drawReactions(Page& page, Rect lane);

}  // namespace arcade::client
