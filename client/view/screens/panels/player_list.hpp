#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Who is in the room, with the host's ways to fill and empty its seats.
void showPlayers(Page& page, Rect rect);

}  // namespace arcade::client
