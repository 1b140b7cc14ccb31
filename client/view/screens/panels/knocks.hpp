#pragma once

#include "client/view/parts/page.hpp"

// Both sides of a locked room's door.

namespace arcade::client {

/// For the host: who is knocking, in the page's place for a notice unless one is there.
void showKnock(Page& page);
/// The host's two answers to one knock. `name` is as it is shown.
void showKnockAnswers(Page& page, Rect rect, const PlayerId& id, const std::string& name);
/// For the one who knocks: a dialog to wait in.
void showKnocking(Page& page);

}  // namespace arcade::client
