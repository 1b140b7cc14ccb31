#pragma once

#include <optional>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/sim/input.hpp"

namespace arcade::build_off {

/// The inputs of a run that finishes with no crash, within a person's limits.
using Way = std::vector<Input>;

/// `known` was a way before the latest piece, or is empty. It is kept as far as it still serves.
/// The same arguments always give the same answer. It searches, so keep it off the rooms' thread.
std::optional<Way> findWay(const Course& course, const Way& known);

}  // namespace arcade::build_off
