#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// For a host, in the place of a notice: the first person who waits at the locked room.
void showKnock(Page& page);

}  // namespace arcade::client
