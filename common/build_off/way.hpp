#pragma once

#include <optional>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/sim/input.hpp"

namespace arcade::build_off {

/// The inputs of a run that finishes with no crash and no boost, within a person's limits.
using Way = std::vector<Input>;

/// `known` was a way before the latest piece, or is empty. It is kept as far as it still serves.
/// The same arguments always give the same answer. It searches, so keep it off the rooms' thread.
/// Empty if it finds none, which does not prove that there is none. To measure how often that
/// matters, `effort` makes the search that many times as large.
std::optional<Way> findWay(const Course& course, const Way& known, int effort = 1);

/// Whether these inputs finish with no crash, rest between each other, and survive each of them
/// landing early or late. It plays them out, and takes nothing on trust from the search.
bool holdsForAPerson(const Course& course, const Way& way);

}  // namespace arcade::build_off
