#include "server/store/scores/policy.hpp"

#include <array>

#include <openssl/hmac.h>

#include "server/records/identity.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

constexpr std::string_view kStamp = "policy_stamp";
constexpr std::string_view kDailySecret = "daily_secret";

}  // namespace

std::optional<std::string> setting(Database& database, std::string_view name) {
  return database.value<std::string>("SELECT value FROM settings WHERE name = :name", name);
}

void changeSetting(Database& database, std::string_view name, const std::string& value) {
  database.run(
      "INSERT INTO settings VALUES (:name, :value)"
      " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
      name, value);
}

DailyCourse DailyCourses::of(const GameInfo& game, Day day) {
  const auto known = latest_.find(game.id);
  if (known != latest_.end() && known->second.day == day) return known->second;

  const std::string subject = std::string(game.id) + ' ' + std::to_string(day);
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  HMAC(EVP_sha256(), secret_.data(), static_cast<int>(secret_.size()),
       reinterpret_cast<const unsigned char*>(subject.data()), subject.size(), digest.data(),
       nullptr);
  Seed seed = 0;
  for (std::size_t index = 0; index < sizeof seed; ++index) seed = seed << 8U | digest.at(index);
  return latest_[game.id] = {day, seed};
}

Policy loadPolicy(Database& database) {
  if (!setting(database, kDailySecret)) {
    database.run("INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name) DO NOTHING",
                 kDailySecret, hexOf(secureRandomBits()) + hexOf(secureRandomBits()));
  }
  const auto snapshot = database.read();
  Policy policy{policyStamp(database), setting(database, kDailySecret).value()};
  for (const auto& [player] : database.rows<PlayerId>("SELECT player FROM bans")) {
    policy.sanctions.banned.insert(player);
  }
  for (const auto& [player, name] :
       database.rows<PlayerId, std::string>("SELECT player, name FROM barred_names")) {
    policy.sanctions.barredNames.emplace(player, name);
  }
  return policy;
}

std::string policyStamp(Database& database) { return setting(database, kStamp).value_or(""); }

// The stamp is random, because restoring a backup could bring a counter back to a value that a
// server has already seen.
void renewPolicyStamp(Database& database) {
  changeSetting(database, kStamp, hexOf(secureRandomBits()));
}

}  // namespace arcade::server
