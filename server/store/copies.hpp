#pragma once

#include "server/store/runs.hpp"

// Only a daily course is both ranked and known in advance, so only its runs can be copied from a
// replay. `stretches` says who first played each stretch of input on one. A run is checked with one
// look-up for each of its own stretches, however many runs its course has.

namespace arcade::server {

struct CopyCheck {
  std::optional<std::string> copyOf;  ///< The run that this one repeats.
  /// Players whose stored runs have turned out to repeat this one, and have been flagged.
  std::vector<PlayerId> copiers;
};

/// Call it inside a write transaction. Unless the run is a copy, its stretches become its player's.
CopyCheck checkForCopies(Database& database, const DatedRun& dated);

/// Deletes up to `limit` stretches that were played before `cutoff`. False if that was all of them.
bool deleteStretchesBefore(Database& database, WallTime cutoff, int limit);

}  // namespace arcade::server
