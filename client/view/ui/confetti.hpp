#pragma once

#include "client/view/ui/surface.hpp"

namespace arcade::client {

/// Confetti that began to fall `seconds` ago. There is none if the player wants less motion.
void drawConfetti(Surface& surface, float seconds);

}  // namespace arcade::client
