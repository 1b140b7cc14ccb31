#pragma once

#include "server/store/scores/runs.hpp"

// Rooms hold names too, on any node and in saves. So each rename and deletion is noted for a day,
// and every server reads the notes. Only a player's latest one is kept.

namespace arcade::server {

struct NameChanges {
  std::vector<NameChange> changes;
  std::int64_t lastNumber = 0;  ///< To read on from.
};

/// Call it inside a write transaction.
void noteNameChange(Database& database, const NameChange& change, WallTime when);

std::int64_t lastNameChangeNumber(Database& database);
NameChanges nameChangesAfter(Database& database, std::int64_t number);
/// The changes that a room may have missed, if it was saved at this time.
std::vector<NameChange> nameChangesSince(Database& database, WallTime savedAt);

/// A run may wait long for the database, and must not bring back what has been changed since it
/// ended. Gives such runs the new name, and returns all runs but those of deleted players.
std::vector<DatedRun*> applyLaterNameChanges(Database& database, std::span<DatedRun> runs);

void deleteNameChangesBefore(Database& database, WallTime cutoff);

}  // namespace arcade::server
