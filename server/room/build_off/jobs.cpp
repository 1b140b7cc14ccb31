#include "server/room/build_off/jobs.hpp"

#include <algorithm>

#include "common/build_off/bot_placing.hpp"
#include "common/build_off/bot_runs.hpp"
#include "common/games/lane.hpp"
#include "common/protocol/binary.hpp"

namespace arcade::server {
namespace job {
namespace {

/// Pieces that are further apart leave a racer time to settle between them.
constexpr int kClashColumns = 24;
/// Each suspect costs a search, for which the piece's answer waits.
constexpr std::size_t kMostSuspects = 2;

Tick ticksOf(const Course& course, std::span<const Input> inputs) {
  LaneTimeline run{Lane(course)};
  for (const Input& input : inputs) run.add(input);
  return run.predict(rally::kLimitTicks).tick();
}

/// The pieces that others have placed near this one in the same round, the nearest first.
std::vector<int> suspectsFor(const PlacedPiece& piece, const std::vector<PlacedPiece>& pieces) {
  const auto distance = [&](int index) { return std::abs(pieces[index].at.x - piece.at.x); };
  std::vector<int> suspects;
  for (int index = 0; index < std::ssize(pieces); ++index) {
    const PlacedPiece& other = pieces[index];
    if (other.round == piece.round && !other.owner.empty() && distance(index) <= kClashColumns)
      suspects.push_back(index);
  }
  std::ranges::stable_sort(suspects, {}, distance);
  suspects.resize(std::min(suspects.size(), kMostSuspects));
  return suspects;
}

std::optional<PlayerId> rivalOf(const Prove& prove) {
  for (const int suspect : suspectsFor(*prove.piece, prove.course.pieces())) {
    build_off::GrowingCourse without = prove.course.without(suspect);
    if (without.misfitOf(prove.piece->at)) continue;
    without.add(*prove.piece);
    if (build_off::findWay(without.course(), prove.known))
      return prove.course.pieces()[suspect].owner;
  }
  return std::nullopt;
}

}  // namespace

Proof perform(const Prove& prove) {
  build_off::GrowingCourse grown = prove.course;
  if (prove.piece) grown.add(*prove.piece);
  Proof proof{prove.piece};
  if (const auto way = build_off::findWay(grown.course(), prove.known)) {
    proof.way = {*way, ticksOf(grown.course(), *way)};
  } else if (prove.piece) {
    proof.rival = rivalOf(prove);
  }
  return proof;
}

Wishes perform(const Ponder& ponder) {
  return {build_off::placesWanted(ponder.course, ponder.way, ponder.hand, ponder.bot,
                                  ponder.pilot.skill, ponder.pilot.seed)};
}

Driven perform(const Drive& drive) {
  return {drive.lane,
          build_off::pilotRun(drive.course, drive.way, drive.pilot.skill, drive.pilot.seed)};
}

build_off::RoundOutcome perform(const Score& score) {
  std::vector<std::vector<Input>> inputs;
  std::vector<build_off::RoundRun> runs;
  inputs.reserve(score.runs.size());
  runs.reserve(score.runs.size());
  for (const Score::Run& run : score.runs) {
    inputs.push_back(InputLog::parseBeginning(run.inputLog));
    runs.push_back({run.id, run.place, run.team, run.assist, inputs.back(), run.ticks});
  }
  return build_off::scoreRound(score.course, runs, score.round, score.rounds);
}

}  // namespace job

JobAnswer perform(const Job& job) {
  const auto answer = [&job](const auto& task) {
    return JobAnswer{job.roomCode, job.ticket, job::perform(task)};
  };
  return std::visit(answer, job.task);
}

}  // namespace arcade::server
