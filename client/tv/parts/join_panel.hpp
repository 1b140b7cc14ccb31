#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

// How to join the room, to be read from across one.

void showLargeJoinPanel(Page& page, Rect rect);
void showSmallJoinPanel(Page& page, Rect rect);

}  // namespace arcade::client
