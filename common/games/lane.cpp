#include "common/games/lane.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "common/games/battle/step.hpp"

namespace arcade {
namespace {

constexpr std::int32_t kMaxScore = 1'000'000;

std::shared_ptr<const rally::Layout> layoutOf(const Course& course) {
  if (course.drawing) return {course.drawing, &course.drawing->layout};
  return std::make_shared<rally::Layout>(
      rally::composeLayout(course.game->tuning, course.seed, !infoOf(course.mode).hasFinishLine));
}

template <std::size_t Index = 0>
AnyState startGame(const Course& course) {
  if constexpr (Index == std::variant_size_v<AnyState>) {
    throw std::invalid_argument("the course names no game of the catalog");
  } else {
    using State = std::variant_alternative_t<Index, AnyState>;
    if (course.game->id != State::kInfo.id || !State::kInfo.has(course.mode))
      return startGame<Index + 1>(course);
    const Run run{.game = course.game, .seed = course.seed, .mode = course.mode};
    if constexpr (rally::Rally<State>) {
      State state{.run = run, .track = rally::Track(layoutOf(course))};
      if (course.isBattle()) state.status.battle.tempoPercent = battle::Status::kFirstTempoPercent;
      return state;
    } else {
      return State::start(run);
    }
  }
}

template <class State, class Held, class Wire>
void laneFields(State& state, Held& steering, Wire& wire) {
  wire(state.run.outcome, 0, static_cast<int>(Outcome::Stopped));
  wire(state.run.score, 0, kMaxScore);
  if (state.run.game->steers) {
    wire(steering.aiming, 0, 1);
    wire(steering.value, -1, steering.aiming ? kMaxAimPx : 1);
  }
  State::fields(state, wire);
  if constexpr (rally::Rally<std::remove_const_t<State>>) {
    if (state.run.game->rules > 1) rally::Status::laterFields(state.status, wire);
    if (!infoOf(state.run.mode).isBattle()) return;
    battle::Status::fields(state.status.battle, wire);
    rally::Track::fields(state.track, wire);
  }
}

template <class State>
void stepGame(State& state, Controls controls, std::span<const Input> inputs) {
  if constexpr (rally::Rally<State>) {
    if (infoOf(state.run.mode).isBattle()) {
      for (const Input& input : inputs) {
        if (input.isFromServer()) battle::receive(state, input);
      }
      return battle::step(state, controls);
    }
  }
  state.step(controls);
}

template <class State>
bool thinksNow(const State& state) {
  if constexpr (rally::Rally<State>)
    return state.run.tick % state.run.game->battle.ticksPerThought == 0 ||
           !infoOf(state.run.mode).isBattle();
  return true;
}

template <class State>
Milli progressOf(const State& state) {
  if constexpr (rally::Rally<State>) {
    return state.progress();
  } else {
    return state.position().x;
  }
}

template <class State>
Milli finishLineOf(const State& state) {
  if constexpr (rally::Rally<State>) return state.track.length();
  return px(state.run.game->finishLinePx);
}

}  // namespace

std::int64_t LaneSummary::merit(Mode mode) const {
  const ModeInfo& info = infoOf(mode);
  if (info.rankedBy == RankedBy::Score) return score;
  if (info.rankedBy == RankedBy::Lasting)
    return (std::int64_t{tick} * (info.lives + 1) + lives) * (kMaxScore + 1) + score;
  // Any finisher is ahead of anyone who is still on the course.
  constexpr std::int64_t kFinished = std::int64_t{1} << 48U;
  return outcome == Outcome::Finished ? kFinished - tick : progress;
}

Lane::Lane(const Course& course) : game_(startGame(course)) {
  if (!course.game->has(course.mode))
    throw std::invalid_argument("the rules lack the course's mode");
}

Lane Lane::withAssist(Assist assist) const {
  Lane lane = *this;
  if (run().game->hasAssists())
    std::visit([assist](auto& state) { state.run.assist = assist; }, lane.game_);
  return lane;
}

Lane Lane::withLayout(rally::Layout layout) const {
  Lane lane = *this;
  std::visit(
      [&layout]<class State>(State& state) {
        if constexpr (rally::Rally<State>)
          state.track = rally::Track(std::make_shared<rally::Layout>(std::move(layout)));
      },
      lane.game_);
  return lane;
}

const Run& Lane::run() const {
  return std::visit([](const auto& state) -> const Run& { return state.run; }, game_);
}

Point Lane::position() const {
  return std::visit([](const auto& state) { return state.position(); }, game_);
}

Milli Lane::progress() const {
  return std::visit([](const auto& state) { return progressOf(state); }, game_);
}

Milli Lane::finishLine() const {
  return std::visit([](const auto& state) { return finishLineOf(state); }, game_);
}

const rally::Status* Lane::rallyStatus() const {
  return std::visit(
      []<class State>(const State& state) -> const rally::Status* {
        if constexpr (rally::Rally<State>) return &state.status;
        return nullptr;
      },
      game_);
}

std::uint64_t Lane::pose() const {
  return std::visit(
      []<class State>(const State& state) -> std::uint64_t {
        if constexpr (rally::Rally<State>) return state.pose();
        return 0;
      },
      game_);
}

Sketch Lane::sketch() const {
  Sketch sketch = std::visit([](const auto& state) { return state.sketch(); }, game_);
  if (run().tuning().superBoostPercent > 0)
    sketch.readings.push_back({"super_boost", px(int{rallyStatus()->superBoost})});
  if (!infoOf(run().mode).isBattle()) return sketch;
  const battle::Status& status = rallyStatus()->battle;
  sketch.readings.push_back({"charge", status.charge * px(1) / battle::Status::kFullCharge});
  for (const battle::AttackKind& kind : run().game->attacks)
    sketch.readings.push_back({kind.id, px(status.ticksLeftOf(kind.hindrance))});
  return sketch;
}

void Lane::step(std::span<const Input> inputs) {
  std::visit(
      [&]<class State>(State& state) {
        bool action = false;
        for (const Input& input : inputs) {
          if (input.isPress()) {
            action = true;
          } else if (state.run.game->steers && input.isSteering()) {
            steering_ = {input.kind == InputKind::Aim, input.value};
          }
        }
        ++state.run.tick;
        state.run.cues = 0;
        stepGame(state, {action, steering_}, inputs);

        if (state.run.outcome != Outcome::Playing) return;
        if (infoOf(state.run.mode).hasFinishLine && progressOf(state) >= finishLineOf(state)) {
          state.run.outcome = Outcome::Finished;
        } else if (state.run.tick >= kMaxRunTicks) {
          state.run.outcome = Outcome::Stopped;
        }
      },
      game_);
}

void Lane::stop() {
  if (over()) return;
  std::visit([](auto& state) { state.run.outcome = Outcome::Stopped; }, game_);
}

LaneSummary Lane::summary() const {
  const Run& now = run();
  LaneSummary summary{now.outcome, now.tick, now.score, progress()};
  if (infoOf(now.mode).isBattle()) {
    summary.lives = battle::livesLeft(now, *rallyStatus());
    summary.hindered = rallyStatus()->battle.hindered();
  }
  return summary;
}

std::vector<Input> Lane::inputsBy(Pilot pilot) const {
  std::vector<Input> inputs;
  if (over()) return inputs;
  const Controls controls = std::visit(
      [&](const auto& state) {
        return thinksNow(state) ? autopilot(state, pilot) : Controls{false, steering_};
      },
      game_);
  if (controls.action) inputs.push_back({tick() + 1, InputKind::Press});
  if (controls.steering != steering_) inputs.push_back(controls.steering.asInput(tick() + 1));
  return inputs;
}

void Lane::write(WireWriter& wire, Tick baseTick) const {
  wire(baseTick - tick(), 0, baseTick);
  std::visit([&](const auto& state) { laneFields(state, steering_, wire); }, game_);
}

void Lane::read(WireReader& wire, Tick baseTick) {
  std::visit(
      [&](auto& state) {
        state.run.tick = baseTick - static_cast<Tick>(wire.take(0, baseTick));
        state.run.cues = 0;
        laneFields(state, steering_, wire);
      },
      game_);
}

std::uint64_t Lane::hash() const {
  std::string bytes;
  WireWriter wire(bytes);
  write(wire, kMaxRunTicks);
  return hashBytes(bytes);
}

std::vector<int> placesOf(std::span<const std::int64_t> merits) {
  std::vector<int> places;
  places.reserve(merits.size());
  for (const std::int64_t merit : merits) {
    const auto ahead = std::count_if(merits.begin(), merits.end(),
                                     [merit](std::int64_t other) { return other > merit; });
    places.push_back(1 + static_cast<int>(ahead));
  }
  return places;
}

}  // namespace arcade
