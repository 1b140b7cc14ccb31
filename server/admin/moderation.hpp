#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/records/results.hpp"
#include "server/store/sql/database.hpp"

// The operator's commands on scores and players, which work while servers are running. Each change
// is one transaction. It returns a message that says what was done, or throws one that says why it
// was not.

namespace arcade::server {

std::string removeRun(Database& database, const std::string& runId);
std::string removePlayer(Database& database, const PlayerId& id);
/// Also bars its tiles from being published again.
std::string deleteCourse(Database& database, const std::string& id);
/// The same, and it deletes the course too if somebody has kept it.
std::string deleteBuildOff(Database& database, const std::string& id);
std::string resetName(Database& database, const PlayerId& id);
/// Puts a run that was flagged as a copy on its boards.
std::string clearFlag(Database& database, const std::string& runId);
std::string ban(Database& database, const PlayerId& id);
std::string unban(Database& database, const PlayerId& id);

/// Returns a line with the id and name of each player whose name contains `text`, in any letter
/// case, and with or without accents.
std::vector<std::string> findPlayers(Database& database, const std::string& text);
/// A line for each course of a player's, newest first, also while they are banned.
std::vector<std::string> coursesBy(Database& database, const PlayerId& author);
std::vector<std::string> bannedPlayers(Database& database);
/// A line for each run that is flagged as a copy, oldest first.
std::vector<std::string> flaggedRuns(Database& database);

struct VerifyReport {
  std::function<void(std::int64_t done, std::int64_t total)> progress;
  std::function<void(const std::string& runId, const Problem& fault)> faulty;
};

/// Plays every stored run again. Returns how many there were.
std::int64_t verifyRuns(Database& database, const VerifyReport& report);

}  // namespace arcade::server
