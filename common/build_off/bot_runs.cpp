#include "common/build_off/bot_runs.hpp"

#include <algorithm>
#include <array>

#include "common/build_off/plain_search.hpp"
#include "common/courses/attempt.hpp"
#include "common/courses/bot_run.hpp"
#include "common/courses/clear.hpp"
#include "common/games/rally/side_view.hpp"

namespace arcade::build_off {
namespace {

/// What sets the pilots of one skill apart from the others.
struct Knack {
  Tick spreadTicks = 0;    ///< The most that an input is off. Its deviation is a third of this.
  Tick reactionTicks = 0;  ///< From an input until it can act on what came of it.
  int haste = 0;           ///< The solver's `plainHaste`.
};
constexpr std::array<Knack, 3> kKnacks{{{12, 18, 2}, {9, 15, 5}, {6, 12, 8}}};
constexpr int kHasteSpread = 2;

struct Foresight {
  Milli distance = 0;
  Tick glanceTicks = 0;  ///< With nothing to do, it looks ahead again after this long.
};
/// A little less than the view shows.
constexpr Foresight kUsualForesight{px(400), 36};
/// A person knows how a swing will end before its end comes into view.
constexpr Foresight kSwingForesight{px(720), 54};

constexpr int kPlanWidth = 10;
/// However tight the course, one plan takes only a few milliseconds.
constexpr std::int64_t kPlanStrides = 12'000;

rally::Track trackOf(const Lane& lane) {
  return std::visit(
      []<class State>(const State& state) {
        if constexpr (rally::Rally<State>) return state.track;
        return rally::Track();
      },
      lane.state());
}

/// Plans as far as it sees, carries that out with unsteady timing, and plans again once it has had
/// time to see what came of it.
class PlanningPilot {
 public:
  PlanningPilot(const Lane& from, std::span<const Milli> line, Pilot pilot)
      : pilot_(pilot),
        knack_(kKnacks.at(static_cast<std::size_t>(pilot.skill))),
        foresight_(isSwing(*from.run().game) ? kSwingForesight : kUsualForesight),
        line_(line),
        run_{from} {
    // No input is on tick 0, so this occasion is free.
    knack_.haste += pilot.error(0, kHasteSpread);
  }

  std::vector<Input> flyTo(Milli goal) && {
    while (run_.goesOn() && run_.end.progress() < goal) carryOut(nextPlan());
    return std::move(run_.inputs);
  }

 private:
  solver::Solution planFrom(const Lane& lane, bool safely) const {
    solver::Options options = plainSearchIn(*lane.run().game, line_);
    options.plainHaste = knack_.haste;
    options.asPerson = safely;
    options.goal = std::min(lane.progress() + foresight_.distance, lane.finishLine());
    options.width = kPlanWidth;
    options.budgetStrides = kPlanStrides;
    options.mostWidenings = 1;
    const auto press =
        std::find_if(run_.inputs.rbegin(), run_.inputs.rend(), std::mem_fn(&Input::isPress));
    if (press != run_.inputs.rend()) options.lastPressTick = press->tick;
    return solver::solve(lane, options);
  }

  bool wantsBoost() const {
    return run_.end.steering() == Steering{} &&
           rally::spendsBoost(pilot_, *run_.end.rallyStatus(), trackOf(run_.end),
                              run_.end.progress());
  }

  /// It boosts at once if it wants to, and sees how to go on at that pace.
  std::vector<Input> nextPlan() {
    if (wantsBoost()) {
      const std::array boost{rally::steeringFor(false, true).asInput(run_.ticks() + 1)};
      Lane boosted = run_.end;
      boosted.step(boost);
      if (solver::Solution plan = planFrom(boosted, true); plan.solved) {
        run_.play(boost, boosted.tick());
        return std::move(plan.inputs);
      }
    }
    solver::Solution plan = planFrom(run_.end, true);
    // Where no safe way is left, a person still tries an unsafe one.
    if (!plan.solved) plan = planFrom(run_.end, false);
    return std::move(plan.inputs);
  }

  /// Until it can react to how the first input landed, or has crashed.
  void carryOut(const std::vector<Input>& plan) {
    Tick untilTick = run_.ticks() + foresight_.glanceTicks;
    std::vector<Input> landed;
    for (const Input& meant : plan) {
      Input input = meant;
      input.tick = std::max(meant.tick + pilot_.error(meant.tick, knack_.spreadTicks),
                            (landed.empty() ? run_.ticks() : landed.back().tick) + 1);
      if (std::min(meant.tick, input.tick) > untilTick) break;
      untilTick =
          landed.empty() ? input.tick + knack_.reactionTicks : std::max(untilTick, input.tick);
      landed.push_back(input);
    }
    run_.play(landed, untilTick);
  }

  Pilot pilot_;
  Knack knack_;
  Foresight foresight_;
  std::span<const Milli> line_;
  solver::PlayedRun run_;
};

}  // namespace

std::vector<Input> pilotRun(const Course& course, const Way& way, Skill skill, Seed seed) {
  const Lane start(course);
  return pilotStretch(start, start.finishLine(), heightsOf(course, way), skill, seed);
}

std::vector<Milli> heightsOf(const Course& course, std::span<const Input> way) {
  const rally::Grid& grid = *course.game->tuning.grid;
  Lane lane(course);
  std::vector<Milli> heights{lane.position().y};
  while (!lane.over() && lane.tick() < rally::kLimitTicks) {
    stepWith(lane, way);
    if (lane.progress() >= grid.middleOfSlice(static_cast<int>(heights.size())))
      heights.push_back(lane.position().y);
  }
  return heights;
}

std::vector<Input> pilotStretch(const Lane& from, Milli goal, std::span<const Milli> heights,
                                Skill skill, Seed seed) {
  return PlanningPilot(from, heights, {skill, seed}).flyTo(goal);
}

}  // namespace arcade::build_off
