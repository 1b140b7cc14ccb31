#pragma once

#include <string>
#include <vector>

#include "server/records/people.hpp"
#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// How `arcade-admin` learns who is online: it stores a question, each running server stores an
// answer, and `arcade-admin` reads and deletes them. Nothing is written while nobody asks.

namespace arcade::server {

struct RollCallAnswer {
  std::string rollCall;
  std::vector<OnlinePlayer> players;
  std::string node;  ///< Any text that differs between servers.
};

/// Returns the new roll call's id.
std::string openRollCall(Database& database, WallTime now);
std::vector<std::string> openRollCalls(Database& database);
/// Does nothing if the roll call has been closed.
void storeAnswer(Database& database, const RollCallAnswer& answer);
std::vector<RollCallAnswer> readAnswers(Database& database, const std::string& rollCall);
void closeRollCall(Database& database, const std::string& rollCall);
/// Closes those that an interrupted `arcade-admin` left open.
void closeOldRollCalls(Database& database, WallTime now);

}  // namespace arcade::server
