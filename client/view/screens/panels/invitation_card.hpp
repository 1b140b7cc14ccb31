#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

/// The ways to bring a friend into the room: its code, its link, and the link as a QR code. It
/// takes what it needs from the top of `area`. `tone` is that of the button that sends the link.
void showInvitation(Page& page, Rect& area, Tone tone = Tone::Plain);

/// A tile for each letter, or for a dot while the host hides the code.
void drawCode(Canvas& canvas, Rect row, const msg::Room& room);

}  // namespace arcade::client
