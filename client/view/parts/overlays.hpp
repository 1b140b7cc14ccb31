#pragma once

#include "client/view/parts/page.hpp"

// What can appear over any screen.

namespace arcade::client {

/// True if there is a notice, or a broken connection, to tell of.
bool hasNotice(AppState& app);
/// In the page's place for it: a broken connection, or the latest notice, or a weak connection.
void showStatus(Page& page);
/// Shows a warning at the top of `area` instead, beside the field that it is about.
void showWarning(Page& page, Rect& area);
void drawStats(Page& page, float frameMs);

}  // namespace arcade::client
