#include "common/build_off/trap_trial.hpp"

#include <algorithm>
#include <array>

#include "common/build_off/blame.hpp"
#include "common/build_off/bot_runs.hpp"
#include "common/build_off/plain_search.hpp"
#include "common/courses/clear.hpp"

namespace arcade::build_off {
namespace {

// How many slices before a trap a trial begins. A pilot needs time to stray from the way.
constexpr int kSearchRunUp = 7;
constexpr int kPilotRunUp = 14;
constexpr int kRunOut = 3;

/// A trial's search takes about half a millisecond.
constexpr int kTrialWidth = 8;
constexpr std::int64_t kTrialStrides = 6'000;

/// How far an input is off, either way, and for how many of a thousand racers.
struct Mistiming {
  Tick ticks = 0;
  int perThousand = 0;
};
constexpr auto kMistimings = std::to_array<Mistiming>({{3, 50}, {4, 35}, {5, 25}, {7, 15}});
constexpr Tick kMistimingShowsTicks = 45;

/// Even a trap that looks harmless catches some who are not on the way.
constexpr int kLeastGuess = 60;
/// The guess counts for as much as this many rehearsals.
constexpr int kGuessRuns = 4;

}  // namespace

WatchedWay::WatchedWay(const Course& course, std::span<const Input> way)
    : heights_(heightsOf(course, way)) {
  const Milli sliceLength = course.game->tuning.grid->sliceLength;
  for (Lane lane(course); !lane.over() && lane.tick() < rally::kLimitTicks; stepWith(lane, way)) {
    while (lane.progress() >= std::ssize(lanes_) * sliceLength) lanes_.push_back(lane);
  }
}

const Lane& WatchedWay::laneIn(int slice) const {
  return lanes_[std::clamp(slice, 0, static_cast<int>(lanes_.size()) - 1)];
}

std::optional<TrapTrial> TrapTrial::begin(const GrowingCourse& course, const WatchedWay& way,
                                          const Placement& trap) {
  auto drawing = std::make_shared<rally::Drawing>();
  drawing->layout = course.layoutWith(trap);
  TrapTrial trial({{course.course().game, Mode::Rally, 0, std::move(drawing)}, {{trap}}}, way);

  const Lane start = trial.laneBefore(kSearchRunUp);
  solver::Options options = plainSearchIn(*course.course().game, way.heights());
  options.goal = trial.goal();
  options.width = kTrialWidth;
  options.budgetStrides = kTrialStrides;
  options.mostWidenings = 1;
  const solver::Solution plan = solver::solve(start, options);
  if (!plan.solved) return std::nullopt;
  trial.runs_ = kGuessRuns;
  trial.crashThousandths_ =
      kGuessRuns * (kLeastGuess + trial.crashesByMistiming(start, plan.inputs));
  return trial;
}

void TrapTrial::rehearse(Seed seed) {
  const Lane start = laneBefore(kPilotRunUp);
  const std::vector<Input> inputs =
      pilotStretch(start, goal(), way_->heights(), Skill::Medium, seed);
  // No stretch takes this long, and what happens after its end is not the trap's doing.
  const Tick lastTick = start.tick() + 5 * kTicksPerSecond;
  const BlamedRun run = CrashJudge(course_).judge(start, inputs, lastTick);
  const bool caught = std::any_of(
      run.crashes.begin(), run.crashes.end(),
      [this](const BlamedCrash& it) { return it.isCausedBy(0) && it.progress <= goal(); });
  crashThousandths_ += caught ? 1000 : 0;
  ++runs_;
}

Lane TrapTrial::laneBefore(int slices) const {
  return way_->laneIn(trap().x - slices).withLayout(course_.course().drawing->layout);
}

Milli TrapTrial::goal() const {
  const rally::Layout& layout = course_.course().drawing->layout;
  const Piece& kind = course_.kindOf(0);
  const int end = trap().x + kind.width + std::max(kind.carriesTiles, kRunOut);
  return std::min(end * layout.grid->sliceLength, layout.length);
}

int TrapTrial::crashesByMistiming(const Lane& start, const std::vector<Input>& plan) const {
  const CrashJudge judge(course_);
  int crashes = 0;
  for (std::size_t index = 0; index < plan.size(); ++index) {
    for (const auto& [ticks, perThousand] : kMistimings) {
      for (const Tick by : {-ticks, ticks}) {
        std::vector<Input> inputs = plan;
        inputs[index].tick = std::max(plan[index].tick + by, start.tick() + 1);
        std::sort(inputs.begin(), inputs.end(), slotBefore);
        if (judge.judge(start, inputs, plan[index].tick + kMistimingShowsTicks).crashedOn(0))
          crashes += perThousand;
      }
    }
  }
  return crashes;
}

}  // namespace arcade::build_off
