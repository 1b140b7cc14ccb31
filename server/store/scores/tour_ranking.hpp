#pragma once

#include <set>

#include "server/store/scores/boards.hpp"

// The tour's ranking is a board like any other, so it pages as fast. A player's row sums up their
// rows on the courses' boards: most points first, and then the least time on the courses that
// earned them. Its run is the latest of those.

namespace arcade::server {

/// `score` is the points. The query's board and period are ignored.
BoardPage readTourRanking(Database& database, const BoardQuery& query);

/// Call it inside the write transaction that has changed their rows on the courses' boards.
void recountTourPoints(Database& database, const std::set<PlayerId>& players);

/// Counts everyone's points again, if they were counted for other courses or medal times than this
/// version's. It works in short transactions, so that it does not hold up new runs.
class TourRecount {
 public:
  /// Returns false when the ranking is up to date.
  bool step(Database& database);

 private:
  PlayerId lastCounted_;
};

}  // namespace arcade::server
