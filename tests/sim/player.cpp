#include "tests/sim/player.hpp"

#include "client/core/practice.hpp"

namespace arcade::test {

SimPlayer::Machine SimPlayer::Machine::random(FakePath::Quality network, Dice& dice) {
  constexpr std::array kFramesPerSecond{30, 60, 60, 60, 144, 240};
  return {.network = network,
          .frameTime = Micros{1'000'000 / kFramesPerSecond.at(dice.between(0, 5))},
          .fastPpm = dice.between(-5000, 5000),
          .clockOrigin = std::chrono::milliseconds(dice.between(0, 2'000'000'000))};
}

SimPlayer::SimPlayer(FakeHost& server, Machine machine, Pilot pilot, Tick lastTick)
    : server_(&server),
      machine_(machine),
      pilot_(pilot),
      lastTick_(lastTick),
      path_(server, machine.network, pilot.seed) {
  launch();
}

void SimPlayer::launch() {
  kill();
  session_.emplace(path_.link(), msg::Hello{"Player", token_}, localTime());
}

void SimPlayer::kill() { session_.reset(); }

Micros SimPlayer::localTime() const {
  return machine_.clockOrigin + server_->now() + server_->now() * machine_.fastPpm / 1'000'000;
}

bool SimPlayer::step() {
  path_.deliver();
  if (!session_ || server_->now() < nextFrameAt_) return false;
  nextFrameAt_ = std::max(nextFrameAt_ + machine_.frameTime, server_->now());
  session_->update(localTime());
  if (!token_ && session_->token()) {
    token_ = session_->token();
    id_ = session_->self();
  }
  if (session_->race() && session_->race()->own()) play(*session_->race());
  return true;
}

client::PressScript SimPlayer::scriptFor(const msg::Start& start) const {
  const auto& buildOff = session_->room()->buildOff;
  std::vector<Input> presses = buildOff ? buildOff->way : std::vector<Input>();
  const int mostSlipTicks = pilot_.skill == Skill::Hard ? 0 : 12;
  Dice dice(pilot_.seed, start.race);
  for (Input& press : presses) press.tick += dice.between(0, mostSlipTicks);
  return {std::move(presses), start.resumeTick.value_or(0)};
}

void SimPlayer::play(const client::LiveRace& race) {
  const std::pair key{race.start().race, session_->room()->code};
  auto found = attempts_.find(key);
  // After a restart the race goes on from a saved tick, and the attempt is of that part alone.
  if (found == attempts_.end() || found->second.startsAtMs != race.start().startsAtMs) {
    const Assist assist = race.start().lanes.at(race.own()->index()).assist;
    const Attempt fresh{client::LocalLane(race.course(), assist), race.start().startsAtMs};
    found = attempts_.insert_or_assign(key, fresh).first;
    if (race.start().buildOff) found->second.script = scriptFor(race.start());
  }
  Attempt& attempt = found->second;
  attempt.lateInputs = race.own()->lateInputs();
  attempt.corrections = race.own()->corrections();
  for (const Input& input : race.own()->confirmed().pending()) {
    if (input.isFromServer()) attempt.offline.add(input);
  }

  const Lane& lane = race.own()->present();
  if (!race.running() || lane.over() || lane.tick() >= lastTick_ || session_->results()) return;
  if (std::exchange(attempt.playedTick, lane.tick()) == lane.tick()) return;
  const client::Intent intent =
      attempt.script ? attempt.script->intentFor(lane) : client::intentOf(lane, pilot_);
  if (intent.presses > 0) attempt.presses.push_back(lane.tick() + 1);
  attempt.offline.advanceTo(lane.tick());
  attempt.offline.play(intent);
  session_->play(intent);
}

const SimPlayer::Attempt* SimPlayer::attemptAt(const server::RunReceipt& receipt) const {
  const auto found = attempts_.find({receipt.race, receipt.roomCode});
  return receipt.player == id_ && found != attempts_.end() ? &found->second : nullptr;
}

}  // namespace arcade::test
