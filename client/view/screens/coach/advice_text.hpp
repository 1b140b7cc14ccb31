#pragma once

#include "common/courses/coach/advice.hpp"
#include "common/text/text.hpp"

namespace arcade::client {

/// As in "Jump 50 ms later to clear this".
Text tipText(const coach::Advice& advice);
/// As in "Saves 1.20 s at 0:12".
Text savingText(const coach::Advice& advice);

}  // namespace arcade::client
