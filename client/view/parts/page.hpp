#pragma once

#include "client/view/state/app_state.hpp"
#include "client/view/ui/surface.hpp"

namespace arcade::client {

/// What a screen has to work with for one frame.
struct Page : Surface {
  AppState& app;
};

}  // namespace arcade::client
