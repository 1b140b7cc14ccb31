#include "server/store/runs.hpp"

#include "common/protocol/binary.hpp"
#include "server/store/base64.hpp"
#include "server/store/boards.hpp"
#include "server/store/copies.hpp"
#include "server/store/group_boards.hpp"
#include "server/store/groups.hpp"
#include "server/store/players.hpp"
#include "server/store/records.hpp"

namespace arcade::server {
namespace {

/// The one player under whom all runs of the server's own bots are stored. It has no page.
constexpr const char* kServerBots = "bot";

/// `rankRun`, and what that has changed among the player's friends.
bool rankAmongFriends(Database& database, const FinishedRun& run, const RunSummary& summary,
                      RunReceipt* receipt) {
  const PlayerId& player = run.receipt.player;
  const auto ranking = [&] {
    return findRanking(database, {run.course.game, run.course.mode, run.kind}, Period::All,
                       run.day);
  };
  const bool compares = receipt != nullptr && !summary.copied && isInAnyGroup(database, player);
  const auto earlier = compares ? ranking() : std::nullopt;
  const auto before = earlier ? earlier->rowOf(player) : std::nullopt;
  const bool ranked = rankRun(database, player, summary, run.day);
  if (const auto now = compares ? ranking() : std::nullopt)
    receipt->friends = compareWithFriends(database, *now, run.receipt, before);
  return ranked;
}

}  // namespace

std::vector<BoardId> storeRun(Database& database, const DatedRun& dated, RunReceipt* receipt) {
  const FinishedRun& run = dated.run;
  const PlayerId player = run.drivenByServer ? kServerBots : run.receipt.player;
  const GameInfo& game = *run.course.game;
  RunSummary summary{run.receipt.replayId,
                     std::string(game.id),
                     run.course.mode,
                     game.rules,
                     run.kind,
                     run.score,
                     run.ticks,
                     run.outcome,
                     millisOf(dated.endedAt)};
  const long long inserted = database.run(
      "INSERT INTO runs (id, player, game, mode, rules, course, seed, score, ticks, outcome, bot,"
      " ended_at_ms, inputs, day, place, racers) VALUES (:id, :player, :game, :mode, :rules, "
      ":course, :seed,"
      " :score, :ticks, :outcome, :bot, :ended, :inputs, :day, :place, :racers) ON CONFLICT (id) "
      "DO NOTHING",
      summary.replay, player, game.id, summary.mode, game.rules, run.kind, run.course.seed,
      run.score, run.ticks, run.outcome, run.bot, summary.endedAtMs, toBase64(run.inputLog),
      run.day, run.place, run.racers);
  if (inserted == 0) return {};

  const auto knownName = storedName(database, player);
  if (!knownName) addPlayer(database, player, run.drivenByServer ? "Bot" : run.name);
  if (run.place > 0 && !run.drivenByServer) countBattle(database, player, run.place == 1);
  const CopyCheck check = checkForCopies(database, dated);
  summary.copied = check.copyOf && !run.bot;
  if (summary.copied)
    database.run("UPDATE runs SET copy_of = :original WHERE id = :id", *check.copyOf,
                 summary.replay);
  if (receipt != nullptr) receipt->copyOf = summary.copied ? check.copyOf : std::nullopt;
  for (const PlayerId& copier : check.copiers) rerankPlayer(database, copier);
  // A bot's run is never ranked, so it must not change a name that the boards show.
  if (run.bot) return check.copiers.empty() ? std::vector<BoardId>() : allBoards();
  countDayPlayed(database, player, dayOf(dated.endedAt));
  const bool renamed = run.renames && knownName.value_or(run.name) != run.name &&
                       renamePlayer(database, player, run.name);
  const bool ranked =
      !isBanned(database, player) && rankAmongFriends(database, run, summary, receipt);
  if (renamed || !check.copiers.empty()) return allBoards();
  if (ranked) return {{&game, summary.mode, run.kind}};
  return {};
}

std::optional<std::string> nameInReplay(Database& database, const std::string& id) {
  return database.value<std::string>(
      "SELECT name FROM runs JOIN players ON players.id = player WHERE runs.id = :id", id);
}

Expected<Replay> loadReplay(Database& database, const std::string& id) {
  const auto row = database.row<PlayerId, std::string, std::string, std::string, int, Seed, int,
                                Tick, std::string, std::int64_t, std::string>(
      "SELECT player, name, game, mode, rules, seed, score, ticks, outcome, ended_at_ms, inputs"
      " FROM runs JOIN players ON players.id = player WHERE runs.id = :id",
      id);
  if (!row) return noSuchReplay();
  const auto& [player, name, gameId, modeName, rules, seed, score, ticks, outcomeName, endedAtMs,
               encodedInputs] = *row;

  const GameInfo* game = findGame(gameId, {&rules, 1});
  const auto mode = named<Mode>(modeName);
  const auto outcome = named<Outcome>(outcomeName);
  const auto log = fromBase64(encodedInputs);
  auto inputs = log ? InputLog::parse(*log) : std::nullopt;
  if (game == nullptr || !mode || !game->has(*mode) || !outcome || !inputs) {
    return Problem{ErrorCode::BadReplay, "The stored run is damaged, or is from a newer Arcade."};
  }
  return Replay{id,    player,   name,     {game, *mode, seed}, std::move(*inputs), score,
                ticks, *outcome, endedAtMs};
}

Expected<GhostRun> loadGhost(Database& database, const std::string& id) {
  auto replay = loadReplay(database, id);
  if (!replay) return replay.problem();
  const auto end = verify(*replay);
  if (!end) return end.problem();
  return GhostRun{std::move(*replay), *end};
}

RunSummary summaryOf(Database& database, const std::string& id) {
  const auto [game, mode, rules, course, score, ticks, outcome, endedAtMs, place, racers, copyOf] =
      database
          .row<std::string, Mode, int, CourseKind, int, Tick, Outcome, std::int64_t, int, int,
               std::string>(
              "SELECT game, mode, rules, course, score, ticks, outcome, ended_at_ms, place, racers,"
              " copy_of FROM runs WHERE id = :id",
              id)
          .value();
  const auto ifPlaced = [placed = place > 0](int value) {
    return placed ? std::optional(value) : std::nullopt;
  };
  return {id,    game,    mode,      rules,           course,           score,
          ticks, outcome, endedAtMs, ifPlaced(place), ifPlaced(racers), !copyOf.empty()};
}

}  // namespace arcade::server
