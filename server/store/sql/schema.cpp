#include "server/store/sql/schema.hpp"

#include <array>
#include <string>

#include "server/records/name_digest.hpp"

namespace arcade::server {
namespace {

// Never edit a migration that has been released. Use only SQL that works in both SQLite and
// PostgreSQL. Nodes are upgraded one at a time, so leave what the release before still writes to.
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
    R"(CREATE TABLE cost_counts (
         board   INTEGER NOT NULL,
         cost    INTEGER NOT NULL,
         players INTEGER NOT NULL,
         PRIMARY KEY (board, cost)))",
});

constexpr auto kVersion2 = std::to_array<std::string_view>({
    // Groups a board's rows into blocks of about a thousand, each keyed by the position where it
    // starts. See ranking.hpp.
    R"(CREATE TABLE blocks (
         board       INTEGER NOT NULL,
         cost        INTEGER NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         run         TEXT NOT NULL,
         players     INTEGER NOT NULL))",
    "CREATE INDEX blocks_in_order ON blocks (board, cost, ended_at_ms, run, players)",
    "INSERT INTO blocks SELECT board, -2147483648, 0, '', count(*) FROM bests GROUP BY board",
    "DROP TABLE cost_counts",
    "CREATE INDEX bests_by_player ON bests (player, run)",
    // The day of the daily course that a run was on. The run itself may end on the next day.
    "ALTER TABLE runs ADD COLUMN day INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX runs_by_age ON runs (ended_at_ms, id)",
    "CREATE TABLE bans (player TEXT PRIMARY KEY)",
    R"(CREATE TABLE barred_names (
         player TEXT NOT NULL,
         name   TEXT NOT NULL,
         PRIMARY KEY (player, name)))",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
});

// The directory that several nodes share: see server/cluster/directory.hpp. In SQLite these tables
// stay empty.
constexpr auto kVersion3 = std::to_array<std::string_view>({
    R"(CREATE TABLE nodes (
         id           TEXT PRIMARY KEY,
         url          TEXT NOT NULL,
         seen_at      TIMESTAMPTZ NOT NULL,
         live         INTEGER NOT NULL,
         draining     INTEGER NOT NULL,
         players      INTEGER NOT NULL,
         public_rooms TEXT NOT NULL))",
    R"(CREATE TABLE room_codes (
         code TEXT PRIMARY KEY,
         node TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE))",
    "CREATE INDEX room_codes_by_node ON room_codes (node)",
    R"(CREATE TABLE seats (
         player TEXT PRIMARY KEY,
         code   TEXT NOT NULL,
         node   TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE))",
    "CREATE INDEX seats_by_node ON seats (node)",
    R"(CREATE TABLE gatherers (
         board      TEXT PRIMARY KEY,
         node       TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
         expires_at TIMESTAMPTZ NOT NULL))",
});

// Finished cups: see cups.hpp.
constexpr auto kVersion4 = std::to_array<std::string_view>({
    R"(CREATE TABLE cups (
         id          TEXT PRIMARY KEY,
         ended_at_ms BIGINT NOT NULL,
         players     INTEGER NOT NULL,
         page        TEXT NOT NULL))",
    "CREATE INDEX cups_by_age ON cups (ended_at_ms)",
    R"(CREATE TABLE cup_players (
         cup        TEXT NOT NULL,
         stand_in   TEXT NOT NULL,
         player     TEXT NOT NULL,
         name_reset INTEGER NOT NULL,
         place      INTEGER NOT NULL,
         points     INTEGER NOT NULL,
         PRIMARY KEY (cup, stand_in)))",
    "CREATE INDEX cup_players_by_player ON cup_players (player)",
    "CREATE TABLE cup_runs (cup TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (cup, run))",
    "CREATE INDEX cup_runs_by_run ON cup_runs (run)",
});

// See roll_call.hpp. A question is a row with no node.
constexpr auto kVersion5 = std::to_array<std::string_view>({
    R"(CREATE TABLE roll_calls (
         id          TEXT NOT NULL,
         node        TEXT NOT NULL,
         asked_at_ms BIGINT NOT NULL,
         answer      TEXT NOT NULL,
         PRIMARY KEY (id, node)))",
});

// See saved_rooms.hpp.
constexpr auto kVersion6 = std::to_array<std::string_view>({
    R"(CREATE TABLE saved_rooms (
         code        TEXT PRIMARY KEY,
         owner       TEXT NOT NULL,
         epoch       BIGINT NOT NULL,
         step        BIGINT NOT NULL,
         saved_at_ms BIGINT NOT NULL,
         loads       INTEGER NOT NULL DEFAULT 0))",
    "CREATE TABLE saved_states (code TEXT PRIMARY KEY, bytes TEXT NOT NULL)",
    R"(CREATE TABLE saved_logs (
         code  TEXT NOT NULL,
         step  BIGINT NOT NULL,
         bytes TEXT NOT NULL,
         PRIMARY KEY (code, step)))",
});

// Battles. A run without a place has 0. The counts are the player's, since runs expire.
constexpr auto kVersion7 = std::to_array<std::string_view>({
    "ALTER TABLE runs ADD COLUMN place INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE runs ADD COLUMN racers INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN battles INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN battle_wins INTEGER NOT NULL DEFAULT 0",
});

// See copies.hpp, groups.hpp and records.hpp.
constexpr auto kVersion8 = std::to_array<std::string_view>({
    R"(CREATE TABLE stretches (
         hash         BIGINT PRIMARY KEY,
         run          TEXT NOT NULL,
         player       TEXT NOT NULL,
         played_at_ms BIGINT NOT NULL))",
    "CREATE INDEX stretches_by_age ON stretches (played_at_ms)",
    "ALTER TABLE runs ADD COLUMN copy_of TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX runs_that_are_copies ON runs (ended_at_ms) WHERE copy_of <> ''",
    R"(CREATE TABLE player_groups (
         id    TEXT PRIMARY KEY,
         name  TEXT NOT NULL,
         maker TEXT NOT NULL,
         room  TEXT NOT NULL))",
    R"(CREATE TABLE group_members (
         group_id TEXT NOT NULL,
         player   TEXT NOT NULL,
         number   INTEGER NOT NULL,
         PRIMARY KEY (group_id, player)))",
    "CREATE INDEX group_members_by_player ON group_members (player, group_id)",
    "CREATE TABLE group_bars (group_id TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (group_id, "
    "player))",
    "ALTER TABLE players ADD COLUMN last_day INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE players ADD COLUMN streak INTEGER NOT NULL DEFAULT 0",
    R"(CREATE TABLE past_bests (
         player      TEXT NOT NULL,
         board       INTEGER NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         cost        INTEGER NOT NULL,
         PRIMARY KEY (player, board, cost)))",
});

// See retention.hpp.
constexpr auto kVersion9 = std::to_array<std::string_view>({
    "ALTER TABLE runs ADD COLUMN held INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX runs_to_sweep ON runs (ended_at_ms) WHERE held = 0",
    "DROP INDEX runs_by_age",
});

// See copies.hpp, cups.hpp, groups.hpp, name_changes.hpp and saved_rooms.hpp.
constexpr auto kVersion10 = std::to_array<std::string_view>({
    R"(CREATE TABLE name_changes (
         player        TEXT PRIMARY KEY,
         number        BIGINT NOT NULL,
         name          TEXT NOT NULL,
         changed_at_ms BIGINT NOT NULL))",
    "CREATE INDEX name_changes_in_order ON name_changes (number)",
    "CREATE INDEX runs_on_daily_courses ON runs (seed, mode, ticks) WHERE course = 'daily'",
    "DROP INDEX bests_by_player",
    "CREATE INDEX bests_by_player ON bests (player, ended_at_ms, board, cost)",
    "ALTER TABLE runs ADD COLUMN assist INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE cups ADD COLUMN ending TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE cup_players ADD COLUMN reset_names TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE saved_rooms ADD COLUMN top_epoch BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE saved_rooms ADD COLUMN attended_epoch BIGINT NOT NULL DEFAULT 0",
    R"(CREATE TABLE group_cups (
         group_id    TEXT NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         cup         TEXT NOT NULL,
         PRIMARY KEY (group_id, ended_at_ms, cup)))",
    "CREATE INDEX group_cups_by_cup ON group_cups (cup)",
    R"(INSERT INTO group_cups SELECT group_id, ended_at_ms, cup
         FROM group_members JOIN cup_players USING (player) JOIN cups ON id = cup
         GROUP BY group_id, ended_at_ms, cup HAVING count(*) >= 2)",
    // The names that the server made up. The game always made a group with its room and no name.
    R"(UPDATE player_groups SET name = '' WHERE (substr(name, length(name) - 4) = ' & co' AND room <> '')
         OR EXISTS (SELECT 1 FROM players WHERE players.id = maker
                    AND player_groups.name IN (players.name, players.name || ' & co')))",
    "UPDATE player_groups SET maker = ''",
});

// The tour: see copies.hpp and courses.hpp.
constexpr auto kVersion11 = std::to_array<std::string_view>({
    // With the player, so that a page needs no look-up in `bests` itself.
    "DROP INDEX bests_in_order",
    "CREATE INDEX bests_in_order ON bests (board, cost, ended_at_ms, run, player)",
    "CREATE TABLE courses (id TEXT PRIMARY KEY, file TEXT NOT NULL)",
    "ALTER TABLE runs ADD COLUMN course_id TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE stretches ADD COLUMN lasting INTEGER NOT NULL DEFAULT 0",
    "DROP INDEX stretches_by_age",
    "CREATE INDEX stretches_to_sweep ON stretches (played_at_ms) WHERE lasting = 0",
    "CREATE INDEX stretches_that_last ON stretches (run) WHERE lasting = 1",
});

// Players' courses: see course_changes.hpp, crashes.hpp, publishing.hpp and unsolved_courses.hpp.
constexpr auto kVersion12 = std::to_array<std::string_view>({
    // The long columns are last, so that SQLite reads none of them for a list.
    R"(CREATE TABLE published_courses (
         id              TEXT PRIMARY KEY,
         author          TEXT NOT NULL,
         published_at_ms BIGINT NOT NULL,
         game            TEXT NOT NULL,
         rules           INTEGER NOT NULL,
         title           TEXT NOT NULL,
         remix_of        TEXT NOT NULL,
         author_ticks    INTEGER NOT NULL,
         champion        INTEGER NOT NULL,
         gold            INTEGER NOT NULL,
         silver          INTEGER NOT NULL,
         bronze          INTEGER NOT NULL,
         file            TEXT NOT NULL,
         clear           TEXT NOT NULL,
         runs            TEXT NOT NULL))",
    "CREATE INDEX published_courses_by_author ON published_courses (author, published_at_ms, id)",
    R"(CREATE TABLE unsolved_courses (
         id        TEXT PRIMARY KEY,
         attempts  INTEGER NOT NULL,
         due_at_ms BIGINT NOT NULL))",
    "CREATE TABLE barred_courses (id TEXT PRIMARY KEY, except_for TEXT NOT NULL)",
    "CREATE INDEX barred_courses_by_player ON barred_courses (except_for)",
    "CREATE TABLE players_to_sweep (player TEXT PRIMARY KEY, since_ms BIGINT NOT NULL)",
    R"(CREATE TABLE unshelved_courses (
         group_id  TEXT NOT NULL,
         course_id TEXT NOT NULL,
         PRIMARY KEY (group_id, course_id)))",
    R"(CREATE TABLE course_tries (
         id          TEXT PRIMARY KEY,
         course_id   TEXT NOT NULL,
         player      TEXT NOT NULL,
         ended_at_ms BIGINT NOT NULL,
         crashes     TEXT NOT NULL))",
    "CREATE INDEX course_tries_in_order ON course_tries (course_id, ended_at_ms)",
    "CREATE INDEX course_tries_by_age ON course_tries (ended_at_ms)",
    "CREATE INDEX course_tries_by_player ON course_tries (player, course_id)",
    R"(CREATE TABLE course_changes (
         id            TEXT PRIMARY KEY,
         number        BIGINT NOT NULL,
         changed_at_ms BIGINT NOT NULL))",
    "CREATE INDEX course_changes_in_order ON course_changes (number)",
    "CREATE INDEX runs_by_course ON runs (course_id) WHERE course_id <> ''",
    "CREATE INDEX past_bests_by_board ON past_bests (board)",
    "ALTER TABLE cups ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0",
});

// Build-offs: see build_offs.hpp and round_courses.hpp.
constexpr auto kVersion13 = std::to_array<std::string_view>({
    "CREATE TABLE round_courses (id TEXT PRIMARY KEY, build_off TEXT NOT NULL, file TEXT NOT NULL)",
    "CREATE INDEX round_courses_by_build_off ON round_courses (build_off)",
    "CREATE TABLE removed_build_offs (id TEXT PRIMARY KEY)",
    "ALTER TABLE runs ADD COLUMN round_course TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX runs_by_round_course ON runs (round_course) WHERE round_course <> ''",
    "ALTER TABLE cups ADD COLUMN course_id TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX cups_by_course ON cups (course_id) WHERE course_id <> ''",
    "ALTER TABLE published_courses ADD COLUMN built INTEGER NOT NULL DEFAULT 0",
});

void digestBarredNames(Database& database) {
  for (const auto& [player, name] :
       database.rows<PlayerId, std::string>("SELECT player, name FROM barred_names")) {
    database.run("UPDATE barred_names SET name = :digest WHERE player = :player AND name = :name",
                 nameDigestOf(player, name), player, name);
  }
}

constexpr auto kMigrations = std::to_array<Migration>({{kVersion1},
                                                       {kVersion2},
                                                       {kVersion3},
                                                       {kVersion4},
                                                       {kVersion5},
                                                       {kVersion6},
                                                       {kVersion7},
                                                       {kVersion8},
                                                       {kVersion9},
                                                       {kVersion10, digestBarredNames},
                                                       {kVersion11},
                                                       {kVersion12},
                                                       {kVersion13}});

constexpr auto kTables = std::to_array<Table>({
    {"players", "id, name, battles, battle_wins, last_day, streak"},
    {"runs",
     "id, player, game, mode, rules, course, seed, score, ticks, outcome, bot, ended_at_ms, inputs,"
     " day, place, racers, copy_of, held, assist, course_id, round_course"},
    {"courses", "id, file"},
    {"round_courses", "id, build_off, file"},
    {"removed_build_offs", "id"},
    {"published_courses",
     "id, author, published_at_ms, game, rules, title, remix_of, author_ticks, champion, gold,"
     " silver, bronze, file, clear, runs, built"},
    {"unsolved_courses", "id, attempts, due_at_ms"},
    {"barred_courses", "id, except_for"},
    {"players_to_sweep", "player, since_ms"},
    {"unshelved_courses", "group_id, course_id"},
    {"course_tries", "id, course_id, player, ended_at_ms, crashes"},
    {"boards", "id, game, mode, rules, course, period"},
    {"bests", "board, player, cost, ended_at_ms, run"},
    {"blocks", "board, cost, ended_at_ms, run, players"},
    {"bans", "player"},
    {"barred_names", "player, name"},
    {"settings", "name, value"},
    {"cups", "id, ended_at_ms, players, page, ending, unlisted, course_id"},
    {"cup_players", "cup, stand_in, player, name_reset, place, points, reset_names"},
    {"cup_runs", "cup, run"},
    {"stretches", "hash, run, player, played_at_ms, lasting"},
    {"player_groups", "id, name, maker, room"},
    {"group_members", "group_id, player, number"},
    {"group_bars", "group_id, player"},
    {"group_cups", "group_id, ended_at_ms, cup"},
    {"past_bests", "player, board, ended_at_ms, cost"},
});

void setSchemaVersion(Database& database, int version) {
  database.run("DELETE FROM schema_version");
  database.run("INSERT INTO schema_version VALUES (:version)", version);
}

}  // namespace

std::span<const Migration> migrations() { return kMigrations; }

std::span<const Table> tables() { return kTables; }

int schemaVersion(Database& database, std::span<const Migration> steps) {
  if (!database.hasTable("schema_version")) return 0;
  const int version = database.value<int>("SELECT version FROM schema_version").value_or(0);
  if (version <= std::ssize(steps)) return version;
  throw std::runtime_error("its database is from a newer Arcade (schema " +
                           std::to_string(version) + ", and this one knows " +
                           std::to_string(steps.size()) + ")");
}

void migrate(Database& database, std::span<const Migration> steps,
             const std::function<void(int)>& before) {
  Database::Transaction transaction(database, Database::Transaction::Kind::Migrate);
  database.run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)");
  int version = schemaVersion(database, steps);
  if (before && version < std::ssize(steps)) before(version);
  for (; version < std::ssize(steps); ++version) {
    for (const std::string_view statement : steps[version].statements) database.run(statement);
    if (steps[version].convert != nullptr) steps[version].convert(database);
  }
  setSchemaVersion(database, version);
  transaction.commit();
}

void probeWrite(Database& database) {
  auto transaction = database.write();
  setSchemaVersion(database, schemaVersion(database));
  transaction.commit();
}

}  // namespace arcade::server
