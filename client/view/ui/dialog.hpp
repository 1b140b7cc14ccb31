#pragma once

#include <string_view>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

/// Dims the screen under a panel, and returns the room under its title. Whatever the frame declares
/// after this is inside it, and whatever it declared before is hidden.
Rect showDialog(Surface& surface, std::string_view title, float height);

}  // namespace arcade::client
