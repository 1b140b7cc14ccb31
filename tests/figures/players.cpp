#include "tests/figures/players.hpp"

#include <algorithm>
#include <deque>

namespace arcade::test {
namespace {

bool isSideView(const GameInfo& game) {
  return game.tuning.grid->direction == rally::Grid::Direction::Rightwards;
}

/// The controls of a side view that boost whenever they can.
Controls pressing(bool action) { return {action, rally::steeringFor(false, true)}; }
/// The same for a board.
Controls steeringTo(Milli x) { return {true, rally::aimingAt(x)}; }

/// The nearest tile ahead whose kind is one of `kinds`.
std::optional<rally::Cell> nextOf(const rally::Track& track, Milli along,
                                  std::initializer_list<std::string_view> kinds) {
  const rally::Grid& grid = *track.layout().grid;
  std::optional<rally::Cell> found;
  for (int slice = grid.sliceAt(along); !found && slice < grid.sliceAt(along) + 12; ++slice) {
    rally::forEachCell(grid, track, {slice, slice}, {0, grid.cellsPerSlice - 1},
                       [&](const rally::Cell& cell) {
                         if (std::ranges::count(kinds, rally::kindOf(grid, cell.tile)) > 0)
                           found = cell;
                       });
  }
  return found;
}

Controls jumpAtWhatIsAhead(const Lane& lane, int aheadPx) {
  const auto& state = lane.as<RunnerRally>();
  const int slice = RunnerRally::kGrid.sliceAt(state.at.x + px(aheadPx));
  const std::string_view kind =
      rally::kindOf(RunnerRally::kGrid, state.track[slice][RunnerRally::kGrid.cellAt(state.at.y)]);
  return pressing(state.isPit(slice) ||
                  !(kind.empty() || kind == "coin" || kind == "pad" || kind == "spring"));
}

Controls flapBelowTheNextRing(const Lane& lane, int belowPx) {
  const auto ring = nextOf(lane.as<FlappyRally>().track, lane.progress(), {"ring"});
  return pressing(lane.position().y <
                  (ring ? ring->middle.y : FlappyRally::kCeilingY / 2) - px(belowPx));
}

Controls followTheBall(const Lane& lane, int offsetPx) {
  return steeringTo(lane.as<BreakoutRally>().slots[0].at.x + px(offsetPx));
}

Controls headForTheNextTarget(const Lane& lane, int aheadPx) {
  const auto target = nextOf(lane.as<ShooterRally>().track, lane.progress() + px(aheadPx),
                             {"beetle", "moth", "stag", "hornet", "ring"});
  return steeringTo(target ? target->middle.y : rally::kTopViewWidth / 2);
}

Controls pressUnlessEarlyInASwing(const Lane& lane, int swung) {
  const auto& state = lane.as<SwingRally>();
  return pressing(state.stance != SwingRally::Stance::Roped || state.swung() >= swung);
}

}  // namespace

Lane runBy(Lane lane, Pilot pilot, const Watch& watch) {
  while (!lane.over()) {
    lane.step(lane.inputsBy(pilot));
    if (watch) watch(lane);
  }
  return lane;
}

Lane runBy(Lane lane, const Script& script) {
  while (!lane.over() && lane.tick() < rally::kLimitTicks) {
    const Controls controls = script.decide(lane);
    const std::array inputs{controls.steering.asInput(lane.tick() + 1),
                            Input{lane.tick() + 1, InputKind::Press}};
    lane.step(std::span(inputs).first(controls.action ? 2 : 1));
  }
  return lane;
}

Lane runWithHumanReactions(const Course& course, const Watch& watch) {
  constexpr Tick kReactionTicks = 15;
  constexpr Tick kJitterTicks = 2;
  const Pilot pilot{Skill::Hard, ~course.seed, true};
  Dice dice(course.seed, 0);

  struct Attempt {
    Input meant;
    Tick madeTick = 0;
  };
  std::deque<Attempt> attempts;  // Those that the pilot has not yet seen land.
  const auto stepWith = [&attempts](Lane& lane, auto isDue) {
    std::vector<Input> inputs;
    for (const Attempt& attempt : attempts) {
      if (isDue(attempt, lane.tick() + 1)) inputs.push_back(attempt.meant);
    }
    lane.step(inputs);
  };

  Lane real(course);
  for (std::deque<Lane> past{real}; !real.over(); past.push_back(real)) {
    if (std::ssize(past) > kReactionTicks) past.pop_front();
    const Tick seenTick = past.front().tick();
    while (!attempts.empty() && attempts.front().madeTick <= seenTick) attempts.pop_front();

    // It decides far enough ahead that an input can also come early.
    Lane imagined = past.front();
    while (!imagined.over() && imagined.tick() < real.tick() + kJitterTicks) {
      stepWith(imagined, [seenTick](const Attempt& attempt, Tick tick) {
        return std::max(attempt.meant.tick, seenTick + 1) == tick;
      });
    }
    const Tick earliest = attempts.empty() ? 0 : attempts.back().madeTick;
    const Tick jitter = dice.between(-kJitterTicks, kJitterTicks);
    for (const Input& input : imagined.inputsBy(pilot))
      attempts.push_back({input, std::max(input.tick + jitter, earliest)});

    stepWith(real, [](const Attempt& attempt, Tick tick) { return attempt.madeTick == tick; });
    if (watch) watch(real);
  }
  return real;
}

Script tapping(Tick everyTicks, bool aims) {
  return {"tapping", [everyTicks, aims](const Lane& lane) -> Controls {
            Dice dice(lane.run().seed, lane.tick());
            if (dice.between(1, everyTicks) > 1) return {false, lane.steering()};
            if (!aims || isSideView(*lane.run().game)) return {.action = true};
            return steeringTo(px(dice.between(0, rally::kTopViewWidthPx)));
          }};
}

std::vector<Script> blindScripts(const GameInfo& game) {
  std::vector<Script> scripts{{"nothing", [](const Lane& /*lane*/) { return Controls{}; }}};
  if (isSideView(game)) {
    scripts.push_back({"only boosting", [](const Lane& /*lane*/) { return pressing(false); }});
    for (const Tick ticks : {5, 12, 24, 36, 50}) {
      scripts.push_back({"mashing every " + std::to_string(ticks),
                         [ticks](const Lane& lane) { return pressing(lane.tick() % ticks == 0); }});
    }
    return scripts;
  }
  for (const int xPx : {0, 100, 200}) {
    scripts.push_back({"boosting at " + std::to_string(xPx),
                       [xPx](const Lane& /*lane*/) { return steeringTo(px(xPx)); }});
  }
  for (const Tick ticks : {60, 120, 300}) {
    scripts.push_back({"sweeping every " + std::to_string(ticks), [ticks](const Lane& lane) {
                         return steeringTo(px(200 + rally::zigzag(lane.tick(), ticks, 170)));
                       }});
  }
  return scripts;
}

std::vector<Script> oneRuleScripts(const GameInfo& game) {
  struct Rule {
    std::string_view game;
    std::string name;
    Controls (*decide)(const Lane& lane, int setting);
    std::vector<int> settings;
  };
  const std::array<Rule, 5> rules{
      {{"runner", "jump at ", jumpAtWhatIsAhead, {45, 65, 85}},
       {"flappy", "flap below rings by ", flapBelowTheNextRing, {15, 27, 40}},
       {"breakout", "follow the ball at ", followTheBall, {0, 16, 32, 40}},
       {"shooter", "hunt from ", headForTheNextTarget, {0, 60, 140}},
       {"swing", "let go at ", pressUnlessEarlyInASwing, {520, 600, 680}}}};
  std::vector<Script> scripts;
  for (const Rule& rule : rules) {
    if (rule.game != game.id) continue;
    for (const int setting : rule.settings) {
      scripts.push_back(
          {rule.name + std::to_string(setting),
           [decide = rule.decide, setting](const Lane& lane) { return decide(lane, setting); }});
    }
  }
  return scripts;
}

}  // namespace arcade::test
