#include "server/store/runs.hpp"

#include <algorithm>
#include <stdexcept>

#include <openssl/evp.h>
#include <soci/soci.h>

#include "common/protocol/binary.hpp"
#include "server/store/boards.hpp"

namespace arcade::server {
namespace {

using soci::into;
using soci::use;

unsigned char* bytesOf(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

// Inputs are stored as base64, because SOCI's blobs differ from one database to the next.
std::string toBase64(std::string bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  text.resize(EVP_EncodeBlock(bytesOf(text), bytesOf(bytes), static_cast<int>(bytes.size())));
  return text;
}

std::optional<std::string> fromBase64(std::string text) {
  std::string bytes(text.size(), '\0');
  // The length that OpenSSL gives includes a zero for each padding character.
  const auto size = EVP_DecodeBlock(bytesOf(bytes), bytesOf(text), static_cast<int>(text.size())) -
                    std::ranges::count(text, '=');
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

/// False if the run was already there.
bool insertRun(soci::session& sql, const DatedRun& dated) {
  const FinishedRun& run = dated.run;
  const std::string game(run.course.game->id);
  const std::string mode(nameOf(run.course.mode));
  const std::string outcome(nameOf(run.outcome));
  const std::string inputs = toBase64(run.inputLog);
  const long long seed = run.course.seed;
  const long long endedAtMs = dated.endedAt.time_since_epoch().count();
  const int bot = run.bot ? 1 : 0;
  soci::statement insert =
      (sql.prepare
           << "INSERT INTO runs (id, player, game, mode, rules, course, seed, score, ticks,"
              " outcome, bot, ended_at_ms, inputs)"
              " VALUES (:id, :player, :game, :mode, :rules, 'random', :seed, :score, :ticks,"
              " :outcome, :bot, :ended, :inputs) ON CONFLICT (id) DO NOTHING",
       use(run.receipt.replayId), use(run.receipt.player), use(game), use(mode),
       use(run.course.game->rules), use(seed), use(run.score), use(run.ticks), use(outcome),
       use(bot), use(endedAtMs), use(inputs));
  insert.execute(true);
  return insert.get_affected_rows() > 0;
}

/// True if the player is new, or has a new name. A bot's run renames nobody, as it is on no board.
bool notePlayer(soci::session& sql, const FinishedRun& run) {
  const int bot = run.bot ? 1 : 0;
  soci::statement upsert =
      (sql.prepare << "INSERT INTO players (id, name) VALUES (:id, :name) ON CONFLICT (id)"
                      " DO UPDATE SET name = excluded.name WHERE players.name <> excluded.name"
                      " AND :bot = 0",
       use(run.receipt.player), use(run.name), use(bot));
  upsert.execute(true);
  return upsert.get_affected_rows() > 0;
}

std::vector<BoardId> allBoards() {
  std::vector<BoardId> boards;
  for (const GameInfo* game : currentGames()) {
    for (const Mode mode : game->modes()) boards.push_back({game, mode});
  }
  return boards;
}

}  // namespace

std::vector<BoardId> storeRuns(Database& database, std::span<const DatedRun> runs) {
  std::vector<BoardId> changed;
  const auto note = [&changed](BoardId board) {
    if (std::ranges::find(changed, board) == changed.end()) changed.push_back(board);
  };
  soci::transaction transaction(database.sql());
  for (const DatedRun& dated : runs) {
    const FinishedRun& run = dated.run;
    if (!insertRun(database.sql(), dated)) continue;
    // A name shows on every board.
    if (notePlayer(database.sql(), run) && !run.bot) std::ranges::for_each(allBoards(), note);
    if (rankRun(database, run, dated.endedAt)) note({run.course.game, run.course.mode});
  }
  transaction.commit();
  return changed;
}

std::optional<Replay> loadReplay(Database& database, const std::string& id) {
  Replay replay{.id = id};
  std::string game;
  std::string mode;
  std::string outcome;
  std::string encodedInputs;
  int rules = 0;
  long long seed = 0;
  long long endedAtMs = 0;
  database.sql() << "SELECT player, name, game, mode, rules, seed, score, ticks, outcome,"
                    " ended_at_ms, inputs FROM runs JOIN players ON players.id = player"
                    " WHERE runs.id = :id",
      into(replay.player), into(replay.name), into(game), into(mode), into(rules), into(seed),
      into(replay.score), into(replay.ticks), into(outcome), into(endedAtMs), into(encodedInputs),
      use(id);
  if (!database.sql().got_data()) return std::nullopt;

  const GameInfo* info = findGame(game, {&rules, 1});
  const auto log = fromBase64(encodedInputs);
  auto inputs = log ? InputLog::parse(*log) : std::nullopt;
  if (info == nullptr || !named<Mode>(mode) || !named<Outcome>(outcome) || !inputs) {
    throw std::runtime_error("run " + id + " is damaged");
  }
  replay.course = {info, *named<Mode>(mode), static_cast<Seed>(seed)};
  replay.outcome = *named<Outcome>(outcome);
  replay.inputs = std::move(*inputs);
  replay.endedAtMs = endedAtMs;
  return replay;
}

}  // namespace arcade::server
