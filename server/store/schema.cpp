#include "server/store/schema.hpp"

#include <array>
#include <string>

#include <soci/soci.h>

namespace arcade::server {
namespace {

// A released migration is never edited. The SQL keeps to what SQLite and PostgreSQL share.
constexpr auto kVersion1 = std::to_array<std::string_view>({
    R"(CREATE TABLE players (
         id   TEXT PRIMARY KEY,
         name TEXT NOT NULL))",
    R"(CREATE TABLE runs (
         id          TEXT PRIMARY KEY,
         player      TEXT NOT NULL,
         game        TEXT NOT NULL,
         mode        TEXT NOT NULL,
         rules       INTEGER NOT NULL,
         course      TEXT NOT NULL,
         seed        BIGINT NOT NULL,
         score       INTEGER NOT NULL,
         ticks       INTEGER NOT NULL,
         outcome     TEXT NOT NULL,
         bot         INTEGER NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         inputs      TEXT NOT NULL))",
    "CREATE INDEX runs_by_player ON runs (player, ended_at_ms)",
    R"(CREATE TABLE boards (
         id     INTEGER PRIMARY KEY,
         game   TEXT NOT NULL,
         mode   TEXT NOT NULL,
         rules  INTEGER NOT NULL,
         course TEXT NOT NULL,
         period TEXT NOT NULL,
         UNIQUE (game, mode, rules, course, period)))",
    // A lower cost is better: it is minus the score, or a sprint's ticks. One ascending index then
    // orders any board, and a cursor is one row comparison.
    R"(CREATE TABLE bests (
         board       INTEGER NOT NULL,
         player      TEXT NOT NULL,
         cost        INTEGER NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         run         TEXT NOT NULL,
         PRIMARY KEY (board, player)))",
    "CREATE INDEX bests_in_order ON bests (board, cost, ended_at_ms, run)",
    // So that a rank sums a row per cost, and does not count every better player.
    R"(CREATE TABLE cost_counts (
         board   INTEGER NOT NULL,
         cost    INTEGER NOT NULL,
         players INTEGER NOT NULL,
         PRIMARY KEY (board, cost)))",
});

constexpr std::array kMigrations{Migration(kVersion1)};

}  // namespace

std::span<const Migration> migrations() { return kMigrations; }

int schemaVersion(soci::session& sql) {
  int tables = 0;
  sql << "SELECT count(*) FROM sqlite_master WHERE name = 'schema_version'", soci::into(tables);
  int version = 0;
  if (tables > 0) sql << "SELECT version FROM schema_version", soci::into(version);
  return version;
}

void refuseNewerSchema(soci::session& sql) {
  const int version = schemaVersion(sql);
  if (version <= std::ssize(kMigrations)) return;
  throw soci::soci_error("its database is from a newer Arcade (schema " + std::to_string(version) +
                         ", and this one knows " + std::to_string(kMigrations.size()) + ")");
}

void migrate(soci::session& sql, std::span<const Migration> steps) {
  soci::transaction transaction(sql);
  sql << "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)";
  int version = schemaVersion(sql);
  for (; version < std::ssize(steps); ++version) {
    for (const std::string_view statement : steps[version]) sql << statement;
  }
  sql << "DELETE FROM schema_version";
  sql << "INSERT INTO schema_version VALUES (:version)", soci::use(version);
  transaction.commit();
}

}  // namespace arcade::server
