#include "server/store/scores/name_changes.hpp"

#include <map>

#include "server/store/base/system.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

/// No name is empty, so that stands for a deletion.
NameChange changeOf(const PlayerId& player, const std::string& name) {
  return {player, name.empty() ? std::nullopt : std::optional(name)};
}

}  // namespace

// Numbers follow the clock, so that they go on rising after the table has been swept empty.
void noteNameChange(Database& database, const NameChange& change, WallTime when) {
  database.run(
      "INSERT INTO name_changes VALUES (:player, :number, :name, :changed) ON CONFLICT (player) DO"
      " UPDATE SET number = excluded.number, name = excluded.name,"
      " changed_at_ms = excluded.changed_at_ms",
      change.player, std::max(lastNameChangeNumber(database) + 1, millisOf(wallClock())),
      change.name.value_or(""), millisOf(when));
}

std::int64_t lastNameChangeNumber(Database& database) {
  return *database.value<std::int64_t>("SELECT coalesce(max(number), 0) FROM name_changes");
}

NameChanges nameChangesAfter(Database& database, std::int64_t number) {
  NameChanges found{.lastNumber = number};
  for (const auto& [player, name, own] : database.rows<PlayerId, std::string, std::int64_t>(
           "SELECT player, name, number FROM name_changes WHERE number > :number ORDER BY number",
           number)) {
    found.changes.push_back(changeOf(player, name));
    found.lastNumber = own;
  }
  return found;
}

std::vector<NameChange> nameChangesSince(Database& database, WallTime savedAt) {
  // A room hears of a change within a second, and the nodes' clocks may differ a little.
  return nameChangesAfter(database, millisOf(savedAt - std::chrono::seconds(10))).changes;
}

std::vector<DatedRun*> applyLaterNameChanges(Database& database, std::span<DatedRun> runs) {
  BulkStatement select("SELECT player, name, changed_at_ms FROM name_changes WHERE player IN (",
                       ")");
  for (const DatedRun& dated : runs) select.add(dated.run.receipt.player);
  std::map<PlayerId, std::pair<std::string, std::int64_t>> latest;
  for (const auto& [player, name, changedAtMs] :
       select.rows<PlayerId, std::string, std::int64_t>(database))
    latest[player] = {name, changedAtMs};

  std::vector<DatedRun*> kept;
  for (DatedRun& dated : runs) {
    const auto change = latest.find(dated.run.receipt.player);
    if (change != latest.end() && change->second.second > millisOf(dated.endedAt))
      dated.run.name = change->second.first;
    if (!dated.run.name.empty()) kept.push_back(&dated);
  }
  return kept;
}

void deleteNameChangesBefore(Database& database, WallTime cutoff) {
  database.run("DELETE FROM name_changes WHERE number < :cutoff", millisOf(cutoff));
}

}  // namespace arcade::server
