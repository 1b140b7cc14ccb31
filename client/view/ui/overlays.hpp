#pragma once

#include "client/view/ui/page.hpp"

// What can appear over any screen.

namespace arcade::client {

/// The latest notice, and the state of a connection that is weak or broken.
void drawNotices(Page& page, bool overGame);
void drawStats(Page& page, float frameMs);

}  // namespace arcade::client
