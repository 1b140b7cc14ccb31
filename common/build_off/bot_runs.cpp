#include "common/build_off/bot_runs.hpp"

#include <algorithm>

#include "common/courses/attempt.hpp"
#include "common/courses/bot_run.hpp"
#include "common/courses/clear.hpp"
#include "common/games/rally/side_view.hpp"

namespace arcade::build_off {
namespace {

using solver::PlayedRun;

constexpr int kPilotWidth = 16;
/// With nothing to do, it looks ahead again after this long.
constexpr Tick kGlanceTicks = 36;
constexpr Milli kSight = px(400);

/// The way's height in each slice.
std::vector<Milli> lineOfWay(Lane lane, std::span<const Input> way) {
  const rally::Grid& grid = *lane.run().tuning().grid;
  std::vector<Milli> line{lane.position().y};
  while (!lane.over() && lane.tick() < rally::kLimitTicks) {
    stepWith(lane, way);
    if (lane.progress() >= grid.middleOfSlice(static_cast<int>(line.size())))
      line.push_back(lane.position().y);
  }
  return line;
}

/// Plans as far as it sees, carries that out with unsteady timing, and plans again once it has had
/// time to see what came of it.
class PlanningPilot {
 public:
  PlanningPilot(const Course& course, const Way& way, Pilot pilot)
      : pilot_(pilot), run_{Lane(course)}, line_(lineOfWay(run_.end, way)) {}

  std::vector<Input> play() && {
    while (run_.goesOn()) carryOut(plan());
    return std::move(run_.inputs);
  }

 private:
  solver::Solution planFrom(const Lane& lane, bool asPerson) const {
    const auto press =
        std::find_if(run_.inputs.rbegin(), run_.inputs.rend(), std::mem_fn(&Input::isPress));
    return solver::solve(
        lane, {.asPerson = asPerson,
               .boosts = false,
               .goal = std::min(lane.progress() + kSight, lane.finishLine()),
               .width = kPilotWidth,
               .mostWidenings = 1,
               .lastPressTick = press == run_.inputs.rend() ? -solver::kRestTicks : press->tick,
               .plainLine = line_});
  }

  std::vector<Input> plan() {
    if (run_.end.rallyStatus()->meter >= pilot_.bySkill(200, 140, 80) &&
        run_.end.rallyStatus()->canBoost()) {
      const Input boost = rally::steeringFor(false, true).asInput(run_.ticks() + 1);
      Lane boosted = run_.end;
      boosted.step(std::span(&boost, 1));
      if (solver::Solution plan = planFrom(boosted, true); plan.solved) {
        run_.play(std::span(&boost, 1), boost.tick);
        return std::move(plan.inputs);
      }
    }
    solver::Solution plan = planFrom(run_.end, true);
    if (!plan.solved) plan = planFrom(run_.end, false);
    return std::move(plan.inputs);
  }

  void carryOut(const std::vector<Input>& plan) {
    Tick untilTick = run_.ticks() + kGlanceTicks;
    std::vector<Input> landed;
    for (const Input& meant : plan) {
      Input input = meant;
      input.tick = std::max(meant.tick + pilot_.error(meant.tick, pilot_.bySkill(12, 9, 6)),
                            (landed.empty() ? run_.ticks() : landed.back().tick) + 1);
      if (std::min(meant.tick, input.tick) > untilTick) break;
      untilTick = landed.empty() ? input.tick + pilot_.bySkill(18, 15, 12)
                                 : std::max(untilTick, input.tick);
      landed.push_back(input);
    }
    run_.play(landed, untilTick);
  }

  Pilot pilot_;
  PlayedRun run_;
  std::vector<Milli> line_;
};

}  // namespace

std::vector<Input> pilotRun(const Course& course, const Way& way, Skill skill, Seed seed) {
  return PlanningPilot(course, way, {skill, seed}).play();
}

}  // namespace arcade::build_off
