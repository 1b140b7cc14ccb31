#pragma once

#include "common/protocol/course_file.hpp"

namespace arcade::build_off {

/// About 20 s of a game that has pieces, with things to collect and nothing in the way.
CourseDraft startingDraft(const GameInfo& game, Seed seed);

}  // namespace arcade::build_off
