#pragma once

#include <set>

#include "server/store/scores/runs.hpp"

// Only a daily course is both ranked and known in advance, so only its runs can be copied from a
// replay. `stretches` says who first played each stretch of input on one. A run is checked with one
// look-up for each of its own stretches, however many runs its course has. A copy whose inputs are
// each moved a little has other stretches, so a run is also compared with a few dozen others: the
// best, and those of nearly its own length.

namespace arcade::server {

/// Checks stored runs in order, inside a write transaction. A copy is flagged, and its receipt says
/// what it repeats. The stretches of any other run become its player's. Returns the players whose
/// earlier runs have turned out to repeat one of these, and have been flagged.
std::set<PlayerId> flagCopies(Database& database, std::span<DatedRun* const> runs);

/// Deletes up to `limit` stretches that were played before `cutoff`. False if that was all of them.
bool deleteStretchesBefore(Database& database, WallTime cutoff, int limit);

}  // namespace arcade::server
