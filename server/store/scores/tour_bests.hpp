#pragma once

#include <map>
#include <set>

#include "common/tour/tour.hpp"
#include "server/store/scores/cursor.hpp"
#include "server/store/sql/database.hpp"

// Medals are not stored. Each follows from a player's row on a course's board, so whatever takes
// the row away takes the medal too. Call these functions inside a transaction.

namespace arcade::server {

/// A player's row on the board of one of the tour's courses.
struct CourseBest {
  const TourCourse* course = nullptr;
  int board = 0;
  Cursor row;

  Medal medal() const { return course->medals.times.medalFor(row.cost); }
};

/// Each player's are in the tour's order.
std::map<PlayerId, std::vector<CourseBest>> courseBestsOf(Database& database,
                                                          const std::set<PlayerId>& players);

/// What anyone may see.
std::vector<TourBest> tourBestsOf(Database& database, const PlayerId& player);
/// The same, with the friends who are ahead. Its cost grows with the player's groups, and not with
/// the boards.
std::vector<TourBest> tourMapOf(Database& database, const PlayerId& player);

}  // namespace arcade::server
