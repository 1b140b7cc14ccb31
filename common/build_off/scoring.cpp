#include "common/build_off/scoring.hpp"

#include <algorithm>
#include <tuple>

#include "common/build_off/blame.hpp"

namespace arcade::build_off {
namespace {

bool areRivals(const RoundRun& one, const RoundRun& other) {
  return one.id != other.id && (one.team == 0 || one.team != other.team);
}

/// From 1 for the last up, however many race, so that places weigh the same against pieces.
int pointsForPlace(int place, int racers) {
  if (place < 1 || place > racers) return 0;
  if (place == 1) return kPointsForWinning;
  const int rivals = racers - 1;
  return 1 + ((kPointsForWinning - 2) * (racers - place) + rivals / 2) / rivals;
}

/// The runs of one round, each with its crashes.
class JudgedRound {
 public:
  JudgedRound(const GrowingCourse& course, std::span<const RoundRun> runs, int round)
      : pieces_(course.pieces()), runs_(runs), round_(round), judge_(course) {
    const Lane start(course.course());
    blamed_.reserve(runs.size());
    for (const RoundRun& run : runs)
      blamed_.push_back(judge_.judge(start.withAssist(run.assist), run.inputs, run.ticks));
  }

  bool isClean(std::size_t run) const {
    return blamed_[run].finished && blamed_[run].crashes.empty();
  }

  int pointsForPieces(std::size_t owner) const {
    int points = 0;
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
      if (pieces_[piece].owner != runs_[owner].id || !judge_.passedClean(blamed_[owner], piece))
        continue;
      points += rivalsCaught(owner, piece) *
                (pieces_[piece].round == round_ ? kPointsForNewPiece : kPointsForOldPiece);
    }
    // In a room too large for all to build, a turn to build must not decide the game.
    const int racers = std::max(static_cast<int>(runs_.size()), kMostBuilders);
    return (points * kMostBuilders + racers - 1) / racers;
  }

  std::vector<int> crashedOn() const {
    std::vector<int> pieces;
    for (const BlamedRun& run : blamed_) {
      for (const BlamedCrash& crash : run.crashes) {
        if (crash.hit) pieces.push_back(*crash.hit);
        if (crash.thrownBy) pieces.push_back(*crash.thrownBy);
      }
    }
    return pieces;
  }

  std::optional<BestCrash> bestCrash() const {
    const RoundRun* victim = nullptr;
    const BlamedCrash* best = nullptr;
    int mostDrama = 0;
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      for (const BlamedCrash& crash : blamed_[run].crashes) {
        if (!crash.culprit()) continue;
        const int drama = dramaOf(run, crash);
        if (best != nullptr && drama <= mostDrama) continue;
        std::tie(victim, best, mostDrama) = std::tuple(&runs_[run], &crash, drama);
      }
    }
    if (best == nullptr) return std::nullopt;
    const Tick recovered = best->tick + rally::Status::kStunTicks + rally::Status::kShieldTicks;
    const auto end = std::find_if(victim->inputs.begin(), victim->inputs.end(),
                                  [recovered](const Input& it) { return it.tick > recovered; });
    return BestCrash{
        victim->id, victim->assist, {victim->inputs.begin(), end}, best->tick, *best->culprit()};
  }

 private:
  int rivalsCaught(std::size_t owner, int piece) const {
    int caught = 0;
    for (std::size_t run = 0; run < runs_.size(); ++run)
      caught += int{blamed_[run].crashedOn(piece) && areRivals(runs_[owner], runs_[run])};
    return caught;
  }

  /// What makes a room laugh: speed, a throw, one's own trap, and a good run spoilt near its end.
  /// Someone who crashes into everything, or does not play at all, is rarely picked on.
  int dramaOf(std::size_t run, const BlamedCrash& crash) const {
    const PlacedPiece& piece = pieces_[*crash.culprit()];
    const bool idles = runs_[run].inputs.empty();
    return crash.pacePercent + (crash.thrownBy ? 50 : 0) + (piece.owner == runs_[run].id ? 60 : 0) +
           (piece.round == round_ ? 40 : 0) + piece.at.x / 4 -
           10 * static_cast<int>(blamed_[run].crashes.size()) - (idles ? 500 : 0);
  }

  std::span<const PlacedPiece> pieces_;
  std::span<const RoundRun> runs_;
  int round_;
  CrashJudge judge_;
  std::vector<BlamedRun> blamed_;
};

}  // namespace

RoundOutcome scoreRound(const GrowingCourse& course, std::span<const RoundRun> runs, int round,
                        int rounds) {
  const JudgedRound judged(course, runs, round);
  const int factor = round == rounds && rounds > 1 ? 2 : 1;
  RoundOutcome outcome{{}, judged.crashedOn(), judged.bestCrash()};
  for (std::size_t run = 0; run < runs.size(); ++run) {
    outcome.points.push_back(
        {runs[run].id, factor * pointsForPlace(runs[run].place, static_cast<int>(runs.size())),
         judged.isClean(run) ? factor * kPointsForCleanRun : 0,
         factor * judged.pointsForPieces(run)});
  }
  return outcome;
}

}  // namespace arcade::build_off
