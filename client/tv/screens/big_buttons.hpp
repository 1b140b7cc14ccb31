#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A big screen's buttons between races, from the bottom of `area`. The evening needs none of them.
void showBigScreenButtons(Page& page, Rect& area);
/// The few that it has while a cup or a build-off goes on.
void showSeriesButtons(Page& page, Rect& area);

}  // namespace arcade::client
