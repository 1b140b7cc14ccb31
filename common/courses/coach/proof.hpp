#pragma once

#include "common/courses/coach/own_run.hpp"

namespace arcade::coach {

/// Plays a better line beside the player's run, and fills in the rest of its promise. It needs the
/// advice's `start`, `inputs` and `endTick`. A tip of `FasterLine` becomes what sets the line
/// apart. False if it does not save enough.
bool prove(Advice& advice, const OwnRun& own);

}  // namespace arcade::coach
