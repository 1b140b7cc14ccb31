#include "common/build_off/blame.hpp"

#include <algorithm>

#include "common/courses/clear.hpp"

namespace arcade::build_off {
namespace {

/// No tile reaches a racer who is further from it, except by a rope.
constexpr int kTouchSlices = 2;
constexpr int kRopeSlices = 9;

bool touchesCell(const RunnerRally& state, const rally::Cell& cell) {
  // A pit
  if (cell.index == 0)
    return state.stance == RunnerRally::Stance::Lifted &&
           std::abs(state.at.x - cell.middle.x) <=
               RunnerRally::kGrid.sliceLength / 2 + state.body().width;
  return overlaps(state.body(), RunnerRally::boxOf(cell, state.at.x));
}

bool touchesCell(const FlappyRally& state, const rally::Cell& cell) {
  const auto touches = [&state](const Box& box) {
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

}  // namespace

CrashJudge::CrashJudge(const GrowingCourse& course)
    : sliceLength_(course.course().game->tuning.grid->sliceLength),
      throwers_(course.course().drawing->layout.slices.size()) {
  for (int index = 0; index < std::ssize(course.pieces()); ++index) {
    const Placement& at = course.pieces()[index].at;
    const Piece& kind = course.kindOf(index);
    pieces_.push_back({index, &kind, at.x, at.y});
    if (kind.hurts()) hazards_.push_back(pieces_.back());
    if (kind.carriesTiles == 0) continue;
    const bool hasRope = course.course().game->id == SwingRally::kInfo.id &&
                         SwingRally::isLantern(kind.tiles.front());
    const int reach = hasRope ? kRopeSlices : 1;
    const int end = std::min(at.x + kind.width + reach, static_cast<int>(throwers_.size()));
    for (int slice = std::max(at.x - reach, 0); slice < end; ++slice)
      throwers_[slice].push_back(pieces_.back());
  }
}

template <class State>
const CrashJudge::Suspect* CrashJudge::touched(const State& state,
                                               std::span<const Suspect> suspects) {
  constexpr const rally::Grid& kGrid = State::kGrid;
  const Suspect* found = nullptr;
  for (const Suspect& it : suspects) {
    if (it.kind->hurts() && (kGrid.sliceAt(state.at.x) < it.x - kTouchSlices ||
                             kGrid.sliceAt(state.at.x) >= it.x + it.kind->width + kTouchSlices))
      continue;
    for (int x = it.x; x < it.x + it.kind->width; ++x) {
      for (int y = it.y; y < it.y + it.kind->height; ++y) {
        const Point middle{kGrid.middleOfSlice(x), kGrid.middleOfCell(y)};
        if (touchesCell(state, {it.kind->tileAt(x - it.x, y - it.y), x, y, middle})) found = &it;
      }
    }
  }
  return found;
}

template <class State>
BlamedRun CrashJudge::judgeAs(Lane& lane, std::span<const Input> inputs, Tick lastTick) const {
  const auto& state = lane.as<State>();
  BlamedRun run;
  std::optional<int> thrower;
  Milli thrownUntil = 0;
  bool recovering = false;
  while (state.run.tick < lastTick && state.run.outcome == Outcome::Playing) {
    const int pacePercent = state.status.pacePercent;
    stepWith(lane, inputs);
    if (state.run.cued(Cue::Crash)) {
      BlamedCrash crash{state.run.tick, pacePercent, state.at.x};
      if (const Suspect* hit = touched(state, hazards_)) crash.hit = hit->index;
      if (state.at.x <= thrownUntil) crash.thrownBy = thrower;
      run.crashes.push_back(crash);
      thrower.reset();
      recovering = true;
    }
    if (recovering) {
      run.crashes.back().until = state.at.x;
      recovering = state.status.shielded();
    }
    const int slice = State::kGrid.sliceAt(state.at.x);
    if (state.status.stunned() || slice >= std::ssize(throwers_)) continue;
    if (const Suspect* it = touched(state, throwers_[slice])) {
      thrower = it->index;
      thrownUntil = state.at.x + it->kind->carriesTiles * sliceLength_;
    }
  }
  run.progress = state.at.x;
  run.finished = state.run.outcome == Outcome::Finished;
  return run;
}

BlamedRun CrashJudge::judge(Lane lane, std::span<const Input> inputs, Tick lastTick) const {
  if (std::holds_alternative<RunnerRally>(lane.state()))
    return judgeAs<RunnerRally>(lane, inputs, lastTick);
  if (std::holds_alternative<FlappyRally>(lane.state()))
    return judgeAs<FlappyRally>(lane, inputs, lastTick);
  return judgeAs<SwingRally>(lane, inputs, lastTick);
}

bool CrashJudge::passedClean(const BlamedRun& run, int piece) const {
  const Suspect& it = pieces_.at(piece);
  const Milli begin = it.x * sliceLength_;
  const Milli end = begin + it.kind->width * sliceLength_;
  return run.progress > end &&
         std::none_of(run.crashes.begin(), run.crashes.end(), [&](const BlamedCrash& crash) {
           return crash.isCausedBy(piece) || (crash.from < end && crash.until > begin);
         });
}

}  // namespace arcade::build_off
