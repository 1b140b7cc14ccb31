#pragma once

#include <map>
#include <set>

#include "server/store/rooms/room_claimer.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::test {

/// The database of a simulated arcade. Rooms go through the real SQL, into a real SQLite file, and
/// runs into a list. It fails the simulation if a process writes a room that is another's.
class SimDisk {
 public:
  SimDisk();

  /// Empties it for the next simulation, which is quicker than making a new file.
  void wipe();

  /// One transaction.
  std::vector<server::SaveOutcome> write(const std::string& process,
                                         std::span<const server::RoomSave* const> saves,
                                         Micros now);
  std::vector<server::ClaimedRoom> claim(const std::string& process, server::RoomClaimer& claimer,
                                         Micros now);

  /// Empty if the room was never saved, or has closed.
  std::string ownerOf(const std::string& code) const;
  /// True if any room is left, in whole or in part.
  bool holdsRooms();
  const std::vector<server::FinishedRun>& runs() const { return runs_; }
  /// Those that came from a process which did not have their room just then.
  const std::vector<server::FinishedRun>& strayRuns() const { return strayRuns_; }
  const std::vector<server::FinishedCup>& cups() const { return cups_; }
  int refusedSaves() const { return refusedSaves_; }
  int takenBack() const { return takenBack_; }

 private:
  void keepResults(const server::RoomSave& save, bool fromOwner);
  void disownRunsAfter(const server::RoomSave& takingBack);

  TemporaryFolder folder_;
  server::Database database_{folder_.path()};
  std::map<std::string, std::string> owners_;  ///< Kept apart from the SQL, which it checks.
  std::map<std::string, std::string> lastAttendedOn_;
  std::vector<server::FinishedRun> runs_;
  std::map<std::string, std::int64_t> epochs_;  ///< In which each of those came.
  std::vector<server::FinishedRun> strayRuns_;
  std::vector<server::FinishedCup> cups_;
  int refusedSaves_ = 0;
  int takenBack_ = 0;
};

}  // namespace arcade::test
