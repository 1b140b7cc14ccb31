#include "server/store/scores/copies.hpp"

#include <map>
#include <ranges>

#include "common/protocol/binary.hpp"
#include "server/records/medal_replays.hpp"
#include "server/records/near_copy.hpp"
#include "server/records/stretches.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

/// A row of `stretches`, without its hash.
struct StretchClaim {
  std::string run;
  PlayerId player;
  std::int64_t playedAtMs = 0;
  bool lasting = false;
};

using StretchOwners = std::map<std::int64_t, StretchClaim>;
/// In the order of play.
using RunClaims = std::vector<std::pair<std::int64_t, StretchClaim>>;

bool canBeCopied(const FinishedRun& run) {
  if (run.kind == CourseKind::Drawn) return run.outcome == Outcome::Finished;
  return run.kind == CourseKind::Daily && !run.course.isBattle();
}

RunClaims claimsOf(const DatedRun& dated) {
  const FinishedRun& run = dated.run;
  if (run.receipt.copyOf || !canBeCopied(run)) return {};
  const auto inputs = InputLog::parse(run.inputLog);
  if (!inputs) return {};
  const bool drawn = run.kind == CourseKind::Drawn;
  const std::uint64_t course = hashBytes(drawn ? run.course.id()
                                               : keyOf({run.course.game, run.course.mode}) +
                                                     std::to_string(run.course.seed));
  RunClaims claims;
  for (const Stretch& stretch : stretchesOn(run.course, *inputs)) {
    const std::int64_t playedAtMs =
        millisOf(dated.endedAt) - toMillis(timeOfTick(run.ticks - stretch.lastTick));
    claims.emplace_back(static_cast<std::int64_t>((stretch.hash ^ course) >> 1U),
                        StretchClaim{run.receipt.replayId, run.receipt.player, playedAtMs, drawn});
  }
  return claims;
}

StretchOwners readStretchOwners(Database& database, std::span<const RunClaims> runs) {
  BulkStatement select("SELECT hash, run, player, played_at_ms FROM stretches WHERE hash IN (",
                       ")");
  for (const RunClaims& claims : runs) select.addEach(std::views::keys(claims));
  StretchOwners owners;
  for (const auto& [hash, run, player, playedAtMs] :
       select.rows<std::int64_t, std::string, PlayerId, std::int64_t>(database))
    owners[hash] = {run, player, playedAtMs};
  return owners;
}

std::optional<std::string> originalOf(const RunClaims& claims, const StretchOwners& owners) {
  // A run reaches the store up to a second after its end, and echoes within a race are the room's
  // job.
  constexpr std::int64_t kClearLeadMs = 200;
  for (const auto& [hash, claim] : claims) {
    const auto owner = owners.find(hash);
    if (owner == owners.end() || owner->second.player == claim.player) continue;
    // Someone who echoes a run while it is being played can end theirs, and be stored, first.
    if (owner->second.playedAtMs < claim.playedAtMs + kClearLeadMs) return owner->second.run;
  }
  return std::nullopt;
}

struct OtherRun {
  std::string id;
  PlayerId player;
  std::int64_t beganAtMs = 0;
  Line line = Line::Fresh;
  std::vector<Input> firstInputs;
};

/// The board's best runs, and those that the queries `shorter` and `longer` give, by other players.
/// `values` are the parameters of those queries.
std::vector<OtherRun> likelyOriginalsAmong(Database& database, const FinishedRun& run, int board,
                                           const std::string& shorter, const std::string& longer,
                                           const auto&... values) {
  // The characters of base64 that hold the inputs which are compared.
  constexpr int kLogCharacters = 4 * NearCopy::kComparedInputs;
  std::vector<OtherRun> others;
  const std::string sql =
      "SELECT runs.id, player, ended_at_ms, ticks, substr(inputs, 1, CAST(:length AS INTEGER))"
      " FROM (SELECT id FROM (" +
      shorter + " LIMIT 12) AS shorter UNION SELECT id FROM (" + longer +
      " LIMIT 12) AS longer"
      " UNION SELECT run FROM (SELECT run FROM bests WHERE board = :board"
      " ORDER BY cost, ended_at_ms, run LIMIT 8) AS best) AS likely"
      " CROSS JOIN runs WHERE runs.id = likely.id AND seed = :seed AND copy_of = ''"
      " AND player <> :player";
  for (const auto& [id, player, endedAtMs, ticks, log] :
       database.rows<std::string, PlayerId, std::int64_t, Tick, std::string>(
           sql, kLogCharacters, values..., board, run.course.seed, run.receipt.player)) {
    others.push_back({id, player, endedAtMs - toMillis(timeOfTick(ticks)),
                      lineOf(run.course, ticks),
                      InputLog::parseBeginning(fromBase64(log).value_or(""))});
  }
  return others;
}

std::vector<OtherRun> likelyOriginalsOf(Database& database, const FinishedRun& run) {
  const auto ranking = findRanking(database, run.board(), Period::Day, run.day);
  const int board = ranking ? ranking->board() : 0;
  if (run.kind == CourseKind::Drawn) {
    // From the board, where a player has one row however often they have tried.
    return likelyOriginalsAmong(
        database, run, board,
        "SELECT run AS id FROM bests WHERE board = :board1 AND cost <= :ticks1"
        " ORDER BY cost DESC, ended_at_ms DESC, run DESC",
        "SELECT run AS id FROM bests WHERE board = :board2 AND cost > :ticks2"
        " ORDER BY cost, ended_at_ms, run",
        board, run.ticks, board, run.ticks);
  }
  return likelyOriginalsAmong(
      database, run, board,
      "SELECT id FROM runs WHERE course = 'daily' AND seed = :seed1 AND mode = :mode1"
      " AND ticks <= :ticks1 AND player <> :player1 ORDER BY ticks DESC",
      "SELECT id FROM runs WHERE course = 'daily' AND seed = :seed2 AND mode = :mode2"
      " AND ticks > :ticks2 AND player <> :player2 ORDER BY ticks",
      run.course.seed, run.course.mode, run.ticks, run.receipt.player, run.course.seed,
      run.course.mode, run.ticks, run.receipt.player);
}

std::string wordsForRunOf(Medal medal) {
  return "the " + std::string(nameOf(medal)) + " medal's run";
}

std::optional<std::string> originalOnPlayersCourse(const PublishedCourse& published,
                                                   const PlayerId& player,
                                                   std::span<const Input> inputs) {
  const CopyCheck check(published.course, inputs);
  if (check.repeats(published.clear, Line::Common)) {
    if (published.built) return "the clean way";
    // Anyone may repeat a run of their own.
    return player == published.author.id ? std::nullopt
                                         : std::optional<std::string>("the author's run");
  }
  for (const Medal medal : kMedalsWithRuns) {
    for (const auto& original : published.runs.byMedal.at(static_cast<std::size_t>(medal))) {
      if (check.repeats(original, Line::Common)) return wordsForRunOf(medal);
    }
  }
  return std::nullopt;
}

/// The players' courses that a batch has read so far, by id.
using LoadedCourses = std::map<std::string, std::optional<PublishedCourse>>;

/// Words that stand for the id of the author's or the medal's run that this one repeats.
std::optional<std::string> publishedOriginalOf(Database& database, const FinishedRun& run,
                                               LoadedCourses& loaded) {
  if (run.kind != CourseKind::Drawn || !canBeCopied(run)) return std::nullopt;
  const std::vector<Input> inputs = InputLog::parseBeginning(run.inputLog);
  if (findTourCourse(run.course.id()) != nullptr) {
    const Medal medal = medalRunCopiedBy(run.course, inputs);
    return medal == Medal::None ? std::nullopt : std::optional(wordsForRunOf(medal));
  }
  if (std::ssize(inputs) < NearCopy::kLeastInputs) return std::nullopt;
  const auto [entry, isNew] = loaded.try_emplace(run.course.id());
  std::optional<PublishedCourse>& published = entry->second;
  if (isNew) published = findPublishedCourse(database, run.course.id());
  return published ? originalOnPlayersCourse(*published, run.receipt.player, inputs) : std::nullopt;
}

/// The run that this one is a near copy of. Those that began later, and are near copies of this
/// one, are added to `followers`.
std::optional<std::string> nearOriginalOf(Database& database, const DatedRun& dated,
                                          std::vector<OtherRun>& followers) {
  const FinishedRun& run = dated.run;
  if (!canBeCopied(run) || run.bot) return std::nullopt;
  const std::vector<Input> inputs = InputLog::parseBeginning(run.inputLog);
  if (std::ssize(inputs) < NearCopy::kLeastInputs) return std::nullopt;

  // Runs that began closer together may be of one race, and echoes there are the room's job.
  constexpr std::int64_t kClearLeadMs = 1000;
  const std::int64_t beganAtMs = millisOf(dated.endedAt) - toMillis(timeOfTick(run.ticks));
  const Line line = lineOf(run.course, run.ticks);
  for (OtherRun& other : likelyOriginalsOf(database, run)) {
    if (other.beganAtMs < beganAtMs - kClearLeadMs &&
        findNearCopy(other.line, other.firstInputs, inputs))
      return other.id;
    if (other.beganAtMs > beganAtMs + kClearLeadMs && findNearCopy(line, inputs, other.firstInputs))
      followers.push_back(std::move(other));
  }
  return std::nullopt;
}

/// The cheapest checks come first.
std::optional<std::string> anyOriginalOf(Database& database, const DatedRun& dated,
                                         const RunClaims& claims, const StretchOwners& owners,
                                         LoadedCourses& loaded, std::vector<OtherRun>& followers) {
  if (auto original = publishedOriginalOf(database, dated.run, loaded)) return original;
  if (auto original = originalOf(claims, owners)) return original;
  return nearOriginalOf(database, dated, followers);
}

void writeStretchOwners(Database& database, const StretchOwners& owners) {
  BulkStatement rows("INSERT INTO stretches (hash, run, player, played_at_ms, lasting) VALUES ",
                     " ON CONFLICT (hash) DO UPDATE SET run = excluded.run,"
                     " player = excluded.player, played_at_ms = excluded.played_at_ms");
  for (const auto& [hash, owner] : owners)
    rows.add(hash, owner.run, owner.player, owner.playedAtMs, owner.lasting);
  rows.run(database);
}

}  // namespace

std::set<PlayerId> flagCopies(Database& database, std::span<DatedRun* const> runs) {
  std::vector<RunClaims> claims;
  for (const DatedRun* dated : runs) claims.push_back(claimsOf(*dated));
  StretchOwners owners = readStretchOwners(database, claims);
  StretchOwners newOwners;
  LoadedCourses loaded;
  std::map<std::string, std::string> originals;
  std::set<PlayerId> copiers;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    FinishedRun& run = runs[index]->run;
    std::optional<std::string>& copyOf = run.receipt.copyOf;
    std::vector<OtherRun> followers;
    if (!copyOf)
      copyOf = anyOriginalOf(database, *runs[index], claims[index], owners, loaded, followers);
    if (copyOf) {
      // A bot's run is never ranked, so it needs no flag.
      if (run.bot) copyOf.reset();
      if (copyOf) originals[run.receipt.replayId] = *copyOf;
      continue;
    }
    for (const OtherRun& follower : followers) {
      originals[follower.id] = run.receipt.replayId;
      copiers.insert(follower.player);
    }
    for (const auto& [hash, claim] : claims[index]) {
      const StretchClaim owner = owners[hash];
      if (owner.player == claim.player) continue;
      if (!owner.run.empty()) {
        originals[owner.run] = claim.run;
        copiers.insert(owner.player);
      }
      owners[hash] = newOwners[hash] = claim;
    }
  }
  writeStretchOwners(database, newOwners);
  for (const auto& [copy, original] : originals)
    database.run("UPDATE runs SET copy_of = :original WHERE id = :id", original, copy);
  return copiers;
}

void forgetStretchesOfRuns(Database& database, std::span<const std::string> runs) {
  BulkStatement("DELETE FROM stretches WHERE lasting = 1 AND run IN (", ")")
      .addEach(runs)
      .run(database);
}

void forgetStretchesOfPlayer(Database& database, const PlayerId& player) {
  database.run(
      "DELETE FROM stretches WHERE lasting = 1"
      " AND run IN (SELECT id FROM runs WHERE player = :player)",
      player);
}

bool deleteStretchesBefore(Database& database, WallTime cutoff, int limit) {
  return database.run(
             "DELETE FROM stretches WHERE hash IN"
             " (SELECT hash FROM stretches WHERE lasting = 0 AND played_at_ms < :cutoff LIMIT "
             ":rows)",
             millisOf(cutoff), limit) == limit;
}

}  // namespace arcade::server
