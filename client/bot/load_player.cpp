#include "client/bot/load_player.hpp"

#include <algorithm>
#include <numeric>

#include "client/core/practice.hpp"
#include "client/core/rival_picker.hpp"

namespace arcade::client {
namespace {

/// If a session is not updated for much longer than this, it assumes that its window is hidden.
constexpr Tick kLongestSleepTicks = 20;
constexpr int kPointerPxPerTick = 7;

/// The first tick, starting at the lane's current one, on which the pilot gives an input. It looks
/// at most a second ahead.
Tick nextActionOf(Lane lane, Pilot pilot) {
  const Tick last = lane.tick() + kTicksPerSecond;
  while (lane.tick() < last && !lane.over() && lane.inputsBy(pilot).empty()) lane.step({});
  return lane.tick();
}

/// True in the middle of a jump, for example. The server still has to process such a press.
bool pressChangesNothing(Lane lane) {
  Lane pressed = lane;
  pressed.step(std::array{Input{lane.tick() + 1, InputKind::Press}});
  lane.step({});
  return lane.hash() == pressed.hash();
}

/// As many as a real client follows. In a crowd, one of them changes every two seconds.
std::vector<int> rivalsOf(const LiveRace& race) {
  const auto count = static_cast<int>(race.start().lanes.size());
  const bool crowd = race.start().lanes.size() > limits::kMaxFollowedLanes + 1;
  const int first =
      crowd ? race.own()->index() + race.own()->present().tick() / (2 * kTicksPerSecond) + 1 : 0;
  std::vector<int> lanes;
  for (int lane = first;
       lane < first + (crowd ? static_cast<int>(RivalPicker::kRivalsInACrowd) : count); ++lane) {
    if (lane % count != race.own()->index()) lanes.push_back(lane % count);
  }
  return lanes;
}

}  // namespace

int LoadTally::relayMsWithin(double share) const {
  const auto total = std::accumulate(relayMs.begin(), relayMs.end(), std::int64_t{0});
  int millis = 0;
  for (std::int64_t count = 0; static_cast<double>(count) < share * static_cast<double>(total);)
    count += relayMs.at(millis++);
  return millis;
}

Micros LoadPlayer::update(Micros now, LoadTally& tally) {
  session_.update(now);
  watchConnection(tally);
  if (expectsRestarts_) timeInterruption(now, tally);
  const auto& live = session_.race();
  if (live && live->own() && !session_.results()) return race(*live, now, tally);
  if (session_.results() && std::exchange(countedRace_, race_) != race_) ++tally.runs;
  if (session_.status() == Session::Status::Online && session_.pause() == nullptr) getReady();
  return now + timeOfTick(kLongestSleepTicks);
}

bool LoadPlayer::interrupted() const {
  const auto& race = session_.race();
  return session_.status() != Session::Status::Online || session_.pause() != nullptr ||
         (session_.midRace() && race->start().resumeTick && race->countingDown());
}

void LoadPlayer::timeInterruption(Micros now, LoadTally& tally) {
  if (interruptedAt_)
    tally.longestInterruption = std::max(tally.longestInterruption, now - *interruptedAt_);
  const bool lasts = session_.room() && interrupted();
  interruptedAt_ = lasts ? std::optional(interruptedAt_.value_or(now)) : std::nullopt;
}

void LoadPlayer::watchConnection(LoadTally& tally) {
  const auto problem = session_.takeProblem();
  const bool broken = session_.status() == Session::Status::Reconnecting;
  if (expectsRestarts_ && session_.room()) {
    // A crash may have undone the last `ready`.
    if (broken) readyAfter_.reset();
    return;
  }
  if (!problem && !broken) return;
  if (tally.firstProblem.empty())
    tally.firstProblem = problem ? problem->message : "A connection broke.";
  if (!std::exchange(dropped_, true)) ++tally.dropped;
}

void LoadPlayer::getReady() {
  const auto& room = session_.room();
  if (readyAfter_ == race_ || !room || (race_ == 0 && std::ssize(room->players) < roomSize_))
    return;
  readyAfter_ = race_;
  session_.request(msg::Ready{});
}

Micros LoadPlayer::race(const LiveRace& race, Micros now, LoadTally& tally) {
  const GameInfo& game = *race.course().game;
  race_ = race.start().race;
  if (std::exchange(startsAtMs_, race.start().startsAtMs) != startsAtMs_) {
    inStep_ = true;
    seenTick_ = actOnTick_ = race.start().resumeTick.value_or(0);
    pointerPx_ = game.viewWidthPx / 2;
    sentAt_.clear();
  }
  const OwnLane& own = *race.own();
  const Lane& lane = own.present();
  timeRelays(own, tally);
  if (isSummarised(race.course(), race.start().lanes.size())) session_.follow(rivalsOf(race));
  if (own.lateInputs() + own.corrections() > 0 && std::exchange(inStep_, false)) ++tally.outOfStep;
  tally.racedTicks += lane.tick() - std::exchange(seenTick_, lane.tick());
  if (lane.over() || race.paused()) return now + timeOfTick(kLongestSleepTicks);

  if (race.running() && race.clock() >= actOnTick_) act(own, game, now, tally);
  const double wait = race.countingDown() ? -race.ticksSinceStart() : actOnTick_ - race.clock();
  const double ticks = std::clamp(wait, 0.0, double{kLongestSleepTicks});
  return now + Micros(static_cast<Micros::rep>(ticks * 1e6 / kTicksPerSecond) + 1);
}

void LoadPlayer::act(const OwnLane& own, const GameInfo& game, Micros now, LoadTally& tally) {
  const Lane& lane = own.present();
  Intent intent = intentOf(lane, pilot());
  if (!nextInputDueAt_) nextInputDueAt_ = now;
  if (now >= *nextInputDueAt_ && pressChangesNothing(lane)) intent.presses = 1;
  session_.play(game.steers ? withPointer(intent, lane, game) : intent);

  const auto sent = static_cast<std::int64_t>(own.unansweredCount() - sentAt_.size());
  sentAt_.resize(own.unansweredCount(), now);
  tally.inputs += sent;
  *nextInputDueAt_ += std::chrono::seconds(sent);

  actOnTick_ = lane.tick() + 1;
  if (game.steers) return;
  Lane next = lane;
  next.step(own.unstepped());
  actOnTick_ = nextActionOf(next, pilot());
  if (sent > 0 && now >= *nextInputDueAt_)
    actOnTick_ = std::min(actOnTick_, lane.tick() + kLongestSleepTicks);
}

// Turns the pilot's key steering into pointer movement. A hand on a mouse is never still, so this
// sends an input on every tick.
Intent LoadPlayer::withPointer(Intent intent, const Lane& lane, const GameInfo& game) {
  pointerPx_ = intent.steering.aiming ? intent.steering.value
                                      : pointerPx_ + kPointerPxPerTick * intent.steering.value;
  pointerPx_ = std::clamp(pointerPx_, 0, game.viewWidthPx - 1);
  intent.steering = {true, static_cast<std::int16_t>(pointerPx_ + lane.tick() % 2)};
  return intent;
}

void LoadPlayer::timeRelays(const OwnLane& own, LoadTally& tally) {
  for (; sentAt_.size() > own.unansweredCount(); sentAt_.pop_front()) {
    ++tally.relayMs.at(
        std::min(toMillis(lastFrameAt_ - sentAt_.front()), std::ssize(tally.relayMs) - 1));
  }
}

}  // namespace arcade::client
