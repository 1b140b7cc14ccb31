#pragma once

#include <map>
#include <string>

#include "server/records/room_save.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::server {

/// The bans, barred names and daily secret. A server caches them in memory, because its rooms
/// cannot wait for a query.
struct Policy {
  std::string stamp;
  std::string dailySecret;
  Sanctions sanctions;
};

/// Derives each day's seeds from a secret, so that players cannot predict one day's course from
/// another's.
class DailyCourses {
 public:
  DailyCourses(std::string secret = {}) : secret_(std::move(secret)) {}

  DailyCourse of(const GameInfo& game, Day day);

 private:
  std::string secret_;
  std::map<std::string_view, DailyCourse> latest_;  ///< The last course computed, by game id.
};

std::optional<std::string> setting(Database& database, std::string_view name);
void changeSetting(Database& database, std::string_view name, const std::string& value);

/// Also creates the daily secret, if the database has none yet.
Policy loadPolicy(Database& database);

/// A value that changes whenever `arcade-admin` changes the database. Servers poll it.
std::string policyStamp(Database& database);
/// Makes running servers reload the policy and their boards. Call it inside a write transaction.
void renewPolicyStamp(Database& database);

}  // namespace arcade::server
