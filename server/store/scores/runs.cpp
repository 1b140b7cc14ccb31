#include "server/store/scores/runs.hpp"

#include "common/protocol/binary.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/copies.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/crashes.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/courses/round_courses.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/player_tally.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

PlayerId storedPlayerOf(const FinishedRun& run) {
  // The one player under whom all runs of the server's own bots are stored. It has no page.
  return run.drivenByServer ? "bot" : run.receipt.player;
}

/// Two nodes that could not reach each other may both have ended one run. The version with more
/// inputs is from the node where its player was, so the other makes way for it.
bool deleteShorterVersion(Database& database, const FinishedRun& run) {
  const auto place =
      database.value<int>("SELECT place FROM runs WHERE id = :id AND length(inputs) < :length",
                          run.receipt.replayId, toBase64(run.inputLog).size());
  if (!place || run.drivenByServer) return false;
  database.run(
      "UPDATE players SET battles = battles - :counted, battle_wins = battle_wins - :won"
      " WHERE id = :id",
      *place > 0, *place == 1, run.receipt.player);
  deleteRun(database, run.receipt.replayId, run.receipt.player);
  return true;
}

/// Returns those that were not stored yet.
std::vector<DatedRun*> insertRuns(Database& database, const std::vector<DatedRun*>& runs) {
  BulkStatement insert(
      "INSERT INTO runs (id, player, game, mode, rules, course, seed, score, ticks, outcome, bot,"
      " ended_at_ms, inputs, day, place, racers, assist, course_id, round_course) VALUES ",
      " ON CONFLICT (id) DO NOTHING RETURNING id");
  for (const DatedRun* dated : runs) {
    const auto& [run, endedAt] = *dated;
    const GameInfo& game = *run.course.game;
    const std::string roundCourse = roundCourseOf(run);
    insert.add(run.receipt.replayId, storedPlayerOf(run), game.id, run.course.mode, game.rules,
               run.kind, run.course.seed, run.score, run.ticks, run.outcome, run.bot,
               millisOf(endedAt), toBase64(run.inputLog), run.day, run.place, run.racers,
               static_cast<int>(run.assist), roundCourse.empty() ? run.course.id() : "",
               roundCourse);
  }
  std::set<std::string> ids;
  for (const auto& [id] : insert.rows<std::string>(database)) ids.insert(id);
  std::vector<DatedRun*> inserted;
  for (DatedRun* dated : runs) {
    if (ids.erase(dated->run.receipt.replayId) > 0 ||
        (deleteShorterVersion(database, dated->run) && !insertRuns(database, {dated}).empty()))
      inserted.push_back(dated);
  }
  return inserted;
}

RunToRank toRank(const DatedRun& dated) {
  const FinishedRun& run = dated.run;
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
  summary.courseId = run.board().courseId;
  return {run.receipt.player, summary, run.day};
}

/// Says in the receipt what the run has changed among the player's friends.
void tellOfFriends(Database& database, FinishedRun& run,
                   const std::map<std::string, NewBest>& bests) {
  const auto ranking = findRanking(database, run.board(), Period::All, run.day);
  if (!ranking) return;
  const auto best = bests.find(run.receipt.replayId);
  // No row comes before the default cursor, so a run that was no new best has passed nobody.
  run.receipt.friends = compareWithFriends(database, *ranking, run.receipt,
                                           best == bests.end() ? Cursor{} : best->second.beaten);
}

}  // namespace

std::vector<BoardId> storeRuns(Database& database, std::span<DatedRun> runs) {
  const std::vector<DatedRun*> inserted =
      insertRuns(database, keepCoursesOf(database, applyLaterNameChanges(database, runs)));
  storeTries(database, runs);
  storeRoundCourses(database, inserted);
  std::vector<DatedRun*> forBoards = inserted;
  std::erase_if(forBoards, [](const DatedRun* it) { return !it->run.buildOffId.empty(); });
  const std::set<PlayerId> copiers = flagCopies(database, forBoards);
  std::set<PlayerId> players;
  for (const DatedRun* dated : inserted) players.insert(storedPlayerOf(dated->run));

  PlayerTally tally(database, players);
  for (const DatedRun* dated : inserted) tally.count(storedPlayerOf(dated->run), *dated);
  std::vector<RunToRank> ranked;
  std::vector<FinishedRun*> amongFriends;
  for (DatedRun* dated : forBoards) {
    const PlayerId player = storedPlayerOf(dated->run);
    if (dated->run.bot || dated->run.assist != Assist::None || dated->run.receipt.copyOf ||
        tally.isBanned(player))
      continue;
    ranked.push_back(toRank(*dated));
    if (tally.isInAnyGroup(player)) amongFriends.push_back(&dated->run);
  }
  tally.write(database);
  const auto bests = rankRuns(database, ranked);
  for (const PlayerId& copier : copiers) rerankPlayer(database, copier);
  for (FinishedRun* run : amongFriends) tellOfFriends(database, *run, bests);

  std::vector<BoardId> changed;
  if (tally.renamedAnyone() || !copiers.empty()) changed = allBoards();
  for (const auto& [run, best] : bests) addBoards(changed, {best.board});
  return changed;
}

std::vector<BoardId> storeRun(Database& database, DatedRun dated, RunReceipt* receipt) {
  auto changed = storeRuns(database, {&dated, 1});
  if (receipt != nullptr) *receipt = std::move(dated.run.receipt);
  return changed;
}

std::optional<std::string> nameInReplay(Database& database, const std::string& id) {
  return database.value<std::string>(
      std::string("SELECT name FROM runs JOIN players ON players.id = player"
                  " WHERE runs.id = :id AND NOT ") +
          kOnHiddenCourse,
      id);
}

Expected<Replay> loadReplay(Database& database, const std::string& id) {
  const auto row = database.row<PlayerId, std::string, std::string, std::string, int, Seed, int,
                                Tick, std::string, std::int64_t, std::string, int, std::string,
                                std::string>(
      "SELECT player, name, game, mode, rules, seed, score, ticks, outcome, ended_at_ms, inputs,"
      " assist, course_id, round_course"
      " FROM runs JOIN players ON players.id = player WHERE runs.id = :id",
      id);
  if (!row) return noSuchReplay();
  const auto& [player, name, gameId, modeName, rules, seed, score, ticks, outcomeName, endedAtMs,
               encodedInputs, assist, courseId, roundCourse] = *row;

  const auto mode = named<Mode>(modeName);
  const GameInfo* game = mode ? findGame(gameId, *mode, rules) : nullptr;
  std::optional<Course> course = Course{game, mode.value_or(Mode{}), seed};
  if (!courseId.empty()) course = findCourseEvenIfHidden(database, courseId);
  if (!roundCourse.empty()) course = findRoundCourse(database, roundCourse);
  const auto outcome = named<Outcome>(outcomeName);
  const auto log = fromBase64(encodedInputs);
  auto inputs = log ? InputLog::parse(*log) : std::nullopt;
  if (game == nullptr || !course || !outcome || !inputs || assist < 0 || assist > kTopAssist) {
    return Problem{ErrorCode::BadReplay,
                   tr("The stored run is damaged, or is from a newer Arcade.")};
  }
  return Replay{id,    player, name,     *course,   std::move(*inputs),
                score, ticks,  *outcome, endedAtMs, static_cast<Assist>(assist)};
}

Expected<GhostRun> loadGhost(Database& database, const std::string& id) {
  if (!nameInReplay(database, id)) return noSuchReplay();
  auto replay = loadReplay(database, id);
  if (!replay) return replay.problem();
  const auto end = verify(*replay);
  if (!end) return end.problem();
  return GhostRun{std::move(*replay), *end};
}

RunSummary summaryOf(Database& database, const std::string& id) {
  const auto [game, mode, rules, course, score, ticks, outcome, endedAtMs, place, racers, copyOf,
              day, assist, courseId] =
      database
          .row<std::string, Mode, int, CourseKind, int, Tick, Outcome, std::int64_t, int, int,
               std::string, Day, int, std::string>(
              "SELECT game, mode, rules, course, score, ticks, outcome, ended_at_ms, place, racers,"
              " copy_of, day, assist, course_id FROM runs WHERE id = :id",
              id)
          .value();
  RunSummary run{id, game, mode, rules, course, score, ticks, outcome, endedAtMs};
  if (place > 0) {
    run.place = place;
    run.racers = racers;
  }
  run.copied = !copyOf.empty();
  run.assist = static_cast<Assist>(assist);
  if (course == CourseKind::Daily) run.date = dateOf(day);
  if (!courseId.empty()) run.courseId = courseId;
  return run;
}

void releaseRuns(Database& database, std::span<const std::string> runs) {
  BulkStatement("UPDATE runs SET held = 0 WHERE held = 1 AND id IN (", ")")
      .addEach(runs)
      .run(database);
}

}  // namespace arcade::server
