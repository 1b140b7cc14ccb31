#include "common/build_off/blame.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/courses/clear.hpp"

namespace arcade::build_off {
namespace {

/// No tile reaches a racer who is further from it, except by a rope.
constexpr int kTouchSlices = 1;
constexpr int kRopeSlices = 9;

bool touchesCell(const RunnerRally& state, const rally::Cell& cell) {
  if (cell.index > 0) return overlaps(state.body(), RunnerRally::boxOf(cell, state.at.x));
  // The bottom row has no piece but a pit, which the runner may leave by its far wall.
  return state.stance == RunnerRally::Stance::Lifted &&
         std::abs(state.at.x - cell.middle.x) <= RunnerRally::kGrid.sliceLength;
}

bool touchesCell(const FlappyRally& state, const rally::Cell& cell) {
  const auto touches = [&](const Box& box) {
    return circleTouches(state.at, FlappyRally::kRadius, box);
  };
  const Box box = FlappyRally::boxOf(cell, state.at.x);
  if (cell.tile != 'M') return cell.tile != ' ' && touches(box);
  const auto [below, above] = FlappyRally::polesAround(box);
  return touches(below) || touches(above);
}

bool touchesCell(const SwingRally& state, const rally::Cell& cell) {
  if (SwingRally::isLantern(cell.tile))
    return state.stance == SwingRally::Stance::Roped && state.anchor == cell.middle;
  return circleTouches(state.at, SwingRally::kRadius, SwingRally::boxOf(cell, state.at.x));
}

bool touchesCell(const Lane& lane, const rally::Cell& cell) {
  if (const auto* runner = std::get_if<RunnerRally>(&lane.state()))
    return touchesCell(*runner, cell);
  if (const auto* flappy = std::get_if<FlappyRally>(&lane.state()))
    return touchesCell(*flappy, cell);
  return touchesCell(lane.as<SwingRally>(), cell);
}

bool touchesPiece(const Lane& lane, const Piece& kind, const Placement& at) {
  const rally::Grid& grid = *lane.run().tuning().grid;
  for (int x = at.x; x < at.x + kind.width; ++x) {
    for (int y = at.y; y < at.y + kind.height; ++y) {
      const Point middle{grid.middleOfSlice(x), grid.middleOfCell(y)};
      if (touchesCell(lane, {kind.tileAt(x - at.x, y - at.y), x, y, middle})) return true;
    }
  }
  return false;
}

/// Of two at once, the newer has made the place what it is.
std::optional<int> hazardTouched(const GrowingCourse& course, const Lane& lane) {
  const int slice = course.course().game->tuning.grid->sliceAt(lane.progress());
  for (auto piece = static_cast<int>(course.pieces().size()) - 1; piece >= 0; --piece) {
    const Placement& at = course.pieces()[piece].at;
    if (at.x > slice + kTouchSlices || at.x <= slice - kTouchSlices - kMostPieceWidth) continue;
    if (const Piece& kind = course.kindOf(piece); kind.hurts() && touchesPiece(lane, kind, at))
      return piece;
  }
  return std::nullopt;
}

}  // namespace

bool BlamedRun::crashedOn(int piece) const {
  return std::any_of(crashes.begin(), crashes.end(),
                     [piece](const BlamedCrash& crash) { return crash.isCausedBy(piece); });
}

CrashJudge::CrashJudge(const GrowingCourse& course)
    : course_(&course),
      sliceLength_(course.course().game->tuning.grid->sliceLength),
      throwers_(course.course().drawing->layout.slices.size()) {
  const bool hasRopes = course.course().game->id == SwingRally::kInfo.id;
  for (int piece = 0; piece < std::ssize(course.pieces()); ++piece) {
    const Piece& kind = course.kindOf(piece);
    if (kind.carriesTiles == 0) continue;
    const int reach = hasRopes && SwingRally::isLantern(kind.tiles[0]) ? kRopeSlices : kTouchSlices;
    const int x = course.pieces()[piece].at.x;
    const int end = std::min(x + kind.width + reach, static_cast<int>(throwers_.size()));
    for (int slice = std::max(x - reach, 0); slice < end; ++slice)
      throwers_[slice].push_back({piece, &kind});
  }
}

BlamedRun CrashJudge::judge(Lane lane, std::span<const Input> inputs, Tick lastTick) const {
  const Run& run = lane.run();
  const rally::Status& status = *lane.rallyStatus();
  BlamedRun blamed;
  std::optional<int> thrower;
  Milli thrownUntil = 0;
  bool recovering = false;
  while (run.tick < lastTick && run.outcome == Outcome::Playing) {
    const int pacePercent = status.pacePercent;
    stepWith(lane, inputs);
    const Milli progress = lane.progress();
    if (run.cued(Cue::Crash)) {
      blamed.crashes.push_back({run.tick, pacePercent, progress, progress,
                                hazardTouched(*course_, lane),
                                progress <= thrownUntil ? thrower : std::nullopt});
      thrower.reset();
      recovering = true;
    } else if (recovering) {
      blamed.crashes.back().shieldedUntil = progress;
      recovering = status.shielded();
    }
    const auto slice = static_cast<std::size_t>(progress / sliceLength_);
    if (status.stunned() || slice >= throwers_.size()) continue;
    for (const auto& [piece, kind] : throwers_[slice]) {
      if (!touchesPiece(lane, *kind, course_->pieces()[piece].at)) continue;
      thrower = piece;
      thrownUntil = progress + kind->carriesTiles * sliceLength_;
    }
  }
  blamed.progress = lane.progress();
  blamed.finished = run.outcome == Outcome::Finished;
  return blamed;
}

bool CrashJudge::passedClean(const BlamedRun& run, int piece) const {
  const Milli begin = course_->pieces().at(piece).at.x * sliceLength_;
  const Milli end = begin + course_->kindOf(piece).width * sliceLength_;
  return (run.finished || run.progress > end) && !run.crashedOn(piece) &&
         std::none_of(run.crashes.begin(), run.crashes.end(), [&](const BlamedCrash& crash) {
           return crash.progress < end && crash.shieldedUntil > begin;
         });
}

}  // namespace arcade::build_off
