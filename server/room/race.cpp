#include "server/room/race.hpp"

#include <algorithm>

#include "common/protocol/state_message.hpp"

namespace arcade::server {
namespace {

/// After the server stalls, inputs that were on time are still waiting in its sockets. Catching up
/// a few ticks at a time lets them be read before their ticks settle.
constexpr Tick kMaxCatchUpTicks = 4;
/// Fetching a lane from memory costs more than stepping it.
constexpr Tick kTicksPerBatch = 4;

bool hasFinished(const RaceLane& lane) { return lane.settled().run().outcome == Outcome::Finished; }

// People keep a race going. Bots do only when it never had a person, as under a load test, and the
// server's own only when it never had anyone else, as on a big screen.
int importanceOf(const RaceLane& lane) {
  return int{!lane.racer().bot} + int{!lane.drivenByServer()};
}

}  // namespace

Race::Race(const Terms& terms, std::vector<Entrant> entrants)
    : terms_(terms), limitTick_(infoOf(terms.course.mode).limitTicks) {
  const Course& course = terms.course;
  lanes_.reserve(entrants.size());
  for (Entrant& entrant : entrants) {
    const auto lane = static_cast<int>(lanes_.size());
    lanes_.emplace_back(std::move(entrant.racer), entrant.pilot || entrant.ghostEnd, course,
                        entrant.keepsName);
    if (entrant.pilot) bots_.push_back({lane, *entrant.pilot, Lane(course)});
    if (entrant.ghostEnd) {
      lanes_.back().stopAt(*entrant.ghostEnd);
      ghostLane_ = lane;
    }
  }
}

Tick Race::clock(RoomTime now) const {
  const Tick elapsed = tickAfter(now - terms_.startsAt);
  return std::min(elapsed, pauseTick_.value_or(elapsed));
}

bool Race::over() const {
  return std::ranges::all_of(lanes_, [](const RaceLane& lane) { return lane.settled().over(); });
}

Verdict Race::accept(int lane, const Input& input, RoomTime now) {
  const Verdict verdict = lanes_.at(lane).accept(input, clock(now));
  if (!over()) relays_.add(lane, verdict, now);
  return verdict;
}

void Race::retire(int lane, RoomTime now) { lanes_.at(lane).stopAt(presentTick(now)); }

bool Race::isRacing(int lane, RoomTime now) const {
  return !lanes_.at(lane).timeline().predict(presentTick(now)).over();
}

Race::News Race::advance(RoomTime now, Micros busy, const std::optional<GhostRun>& ghost) {
  driveBots(now);
  if (ghostLane_) driveGhost(ghost->replay.inputs, now);
  const Tick present = clock(now);
  const Tick due = tickAfter(now - terms_.startsAt) - limits::kSettleTicks;
  dueTick_ =
      std::clamp(std::min(due, pauseTick_.value_or(due)), dueTick_, dueTick_ + kMaxCatchUpTicks);
  // Before the first step there is nothing to batch, and a race that all have left ends at once.
  const bool settles =
      dueTick_ == 0 || dueTick_ >= settledTick_ + kTicksPerBatch || dueTick_ == pauseTick_;
  News news = settles ? settle(dueTick_) : News{};

  // Relays wait, so that several share one frame, but must leave within `kRelayTicks`. A busy
  // server waits less: the input may have lain unread during one shift, and this room may come last
  // in another.
  const Micros maxWait = timeOfTick(limits::kRelayTicks - 1) - std::min(2 * busy, timeOfTick(1));
  const bool quietTooLong = settledTick_ >= lastUpdateTick_ + limits::kQuietTicks;
  if (quietTooLong || (!relays_.empty() && now - relays_.oldestAt() >= maxWait))
    news.updates.push_back(withWaitingRelays({.settledTick = settledTick_}, quietTooLong));
  if (present >= lastStateTick_ + limits::kJsonStateTicks || (!news.endedLanes.empty() && over())) {
    news.stateDue = true;
    lastStateTick_ = std::max(present - present % limits::kJsonStateTicks, 0);
  }
  return news;
}

Race::News Race::settleIfPast(Tick tick) {
  return tick <= dueTick_ && settledTick_ < dueTick_ && !over() ? settle(dueTick_) : News{};
}

Race::News Race::stop(RoomTime now) {
  const Tick present = std::clamp(clock(now), settledTick_, kMaxRunTicks);
  for (RaceLane& lane : lanes_) lane.stopAt(present);
  News news = settle(present);
  news.stateDue = true;
  return news;
}

void Race::beginPause(RoomTime now) {
  if (pauseTick_) return;
  // A tick that has a `state` message, so that clients without the rules see where it stands.
  const Tick ahead = (clock(now) + limits::kPauseNoticeTicks) / limits::kJsonStateTicks;
  pauseTick_ =
      std::clamp(ahead * limits::kJsonStateTicks, std::min(dueTick_, kMaxRunTicks), kMaxRunTicks);
}

void Race::pauseAtSettledTick(const std::optional<GhostRun>& ghost) {
  pauseTick_ = dueTick_ = settledTick_;
  relays_ = {};
  for (RaceLane& lane : lanes_) lane.dropUnsettled();
  for (Bot& bot : bots_) bot.present = lanes_.at(bot.lane).settled();
  if (!ghostLane_) return;
  const std::vector<Input>& inputs = ghost->replay.inputs;
  ghostInputsPlayed_ =
      std::ranges::upper_bound(inputs, settledTick_, {}, &Input::tick) - inputs.begin();
}

void Race::resume(RoomTime now) {
  resumeTick_ = std::exchange(pauseTick_, std::nullopt);
  terms_.startsAt = std::chrono::floor<std::chrono::milliseconds>(now + limits::kCountdown -
                                                                  timeOfTick(settledTick_));
  lastStateTick_ = settledTick_ - limits::kJsonStateTicks;
}

bool Race::restoreLogs(std::span<const std::vector<Input>> logs, Tick tick) {
  if (logs.size() != lanes_.size() || tick < settledTick_) return false;
  const bool playsOn = tick > settledTick_;
  for (auto log = logs.begin(); RaceLane & lane : lanes_) {
    if (playsOn) lane.dropUnsettled();
    lane.restoreLog(*log++);
  }
  if (!playsOn) return true;
  settledTick_ = dueTick_ = tick;
  // The end of a run is saved with the state, so no later log can hold one.
  return settleLanes().empty();
}

void Race::driveBots(RoomTime now) {
  for (Bot& bot : bots_) {
    while (bot.present.tick() < clock(now) && !bot.present.over()) {
      const std::vector<Input> inputs = bot.present.inputsBy(bot.pilot);
      for (const Input& input : inputs) accept(bot.lane, input, now);
      bot.present.step(inputs);
    }
  }
}

void Race::driveGhost(const std::vector<Input>& inputs, RoomTime now) {
  std::size_t& next = ghostInputsPlayed_;
  for (; next < inputs.size() && inputs[next].tick <= clock(now); ++next)
    accept(*ghostLane_, inputs[next], now);
}

Race::News Race::settle(Tick tick) {
  News news;
  // An input is always relayed before it settles, so a late player is corrected at once.
  if (relays_.anyCountsBy(tick)) news.updates.push_back(flush());

  settledTick_ = std::min(tick, kMaxRunTicks);
  news.endedLanes = settleLanes();
  if (!news.endedLanes.empty() || settledTick_ >= lastSnapshotTick_ + limits::kSnapshotTicks) {
    news.updates.push_back(withWaitingRelays(snapshot(), true));
    lastSnapshotTick_ = settledTick_;
  }
  return news;
}

// The lanes that keep the race going come first, so that the others are stopped on the very tick on
// which the last of those ends, however the ticks fall into batches.
std::vector<int> Race::settleLanes() {
  const int highest = importanceOf(*std::ranges::max_element(lanes_, {}, importanceOf));
  std::vector<int> ended;
  bool anyoneLeft = false;
  Tick lastEnd = 0;
  for (int index = 0; index < std::ssize(lanes_); ++index) {
    const RaceLane& lane = lanes_[index];
    if (importanceOf(lane) != highest) continue;
    if (settleLane(lanes_[index])) ended.push_back(index);
    anyoneLeft = anyoneLeft || !lane.settled().over();
    lastEnd = std::max(lastEnd, lane.settled().tick());
  }
  if (!ended.empty() && !anyoneLeft) stopOthersAfter(lastEnd);
  for (int index = 0; index < std::ssize(lanes_); ++index) {
    if (importanceOf(lanes_[index]) != highest && settleLane(lanes_[index])) ended.push_back(index);
  }
  return ended;
}

bool Race::settleLane(RaceLane& lane) {
  if (limitTick_) lane.stopAt(*limitTick_);
  if (!lane.settle(settledTick_)) return false;
  const ModeInfo& mode = infoOf(terms_.course.mode);
  if (hasFinished(lane) && (mode.botsStartStragglerTime || !lane.racer().bot))
    limitTo(lane.settled().tick() + mode.stragglerTicks);
  return true;
}

void Race::stopOthersAfter(Tick lastEnd) {
  if (const Tick last = lastTickForBots(); last > lastEnd) return limitTo(last);
  for (RaceLane& lane : lanes_) lane.cutShortAt(lastEnd);
}

void Race::limitTo(Tick tick) { limitTick_ = std::min(limitTick_.value_or(kMaxRunTicks), tick); }

Tick Race::lastTickForBots() const {
  Tick last = 0;
  for (const RaceLane& lane : lanes_) {
    if (hasFinished(lane) && !lane.racer().bot)
      last = std::max(last, lane.settled().tick() + infoOf(terms_.course.mode).botGraceTicks);
  }
  return last;
}

RaceFrames Race::flush() { return withWaitingRelays({.settledTick = settledTick_}, false); }

RaceFrames Race::withWaitingRelays(Update update, bool forEveryone) {
  RaceFrames frames = relays_.take(std::move(update), forEveryone, lanes_);
  if (frames.shared) lastUpdateTick_ = settledTick_;
  return frames;
}

Update Race::snapshot() const {
  Update update{.settledTick = settledTick_, .limitTick = limitTick_};
  update.settledLanes.reserve(lanes_.size());
  for (const RaceLane& lane : lanes_) update.settledLanes.push_back(lane.settled());
  return update;
}

Frame Race::sync() const {
  Update update = snapshot();
  for (int index = 0; const RaceLane& lane : lanes_) {
    update.receivedCounts.push_back(lane.receivedCount());
    for (const Input& input : lane.timeline().pending()) update.relays.push_back({index, input});
    ++index;
  }
  return encode(update);
}

Frame Race::state(RoomTime now) const {
  const Tick present = presentTick(now);
  std::vector<LaneReport> reports;
  reports.reserve(lanes_.size());
  for (const RaceLane& lane : lanes_) {
    reports.push_back({&lane.racer().id, lane.timeline().predict(present), !lane.settled().over()});
  }
  return encodeState(present, limitTick_, reports);
}

msg::Start Race::start(const RoomClock& clock, RoomTime now) const {
  const Course& course = terms_.course;
  msg::Start start{.race = terms_.id,
                   .game = std::string(course.game->id),
                   .mode = course.mode,
                   .rules = course.game->rules,
                   .seed = course.seed,
                   .startsInMs = clock.serverMillis(terms_.startsAt) - clock.serverMillis(now),
                   .startsAtMs = clock.serverMillis(terms_.startsAt),
                   .course = terms_.kind,
                   .ranked = terms_.stored && terms_.kind != CourseKind::Chosen,
                   .stored = terms_.stored,
                   .resumeTick = resumeTick_};
  for (const RaceLane& lane : lanes_) start.lanes.push_back(lane.racer());
  return start;
}

msg::Results Race::results(const std::optional<GhostRun>& ghost) const {
  // A ghost is ranked by its whole run, though the race ends when the last person is out.
  const auto resultOf = [&](int lane) -> const Lane& {
    return lane == ghostLane_ ? ghost->end : lanes_.at(lane).settled();
  };
  // Where a run lasts until it crashes, one that was still going has outlasted all that ended.
  const auto stillRunning = [&](int lane) {
    return lane != ghostLane_ && lanes_.at(lane).cutShort() &&
           !infoOf(terms_.course.mode).hasFinishLine;
  };
  constexpr std::int64_t kAboveAnyScore = std::int64_t{1} << 32U;
  std::vector<std::int64_t> merits;
  merits.reserve(lanes_.size());
  for (int lane = 0; lane < std::ssize(lanes_); ++lane)
    merits.push_back(resultOf(lane).merit() + (stillRunning(lane) ? kAboveAnyScore : 0));
  const std::vector<int> places = placesOf(merits);

  msg::Results results{
      .race = terms_.id, .game = std::string(terms_.course.game->id), .mode = terms_.course.mode};
  for (int index = 0; const RaceLane& lane : lanes_) {
    const Run& run = resultOf(index).run();
    results.standings.push_back({lane.racer(), places.at(index), run.score, run.tick, run.outcome});
    if (stillRunning(index++)) results.standings.back().stillRunning = true;
  }
  std::ranges::stable_sort(results.standings, {}, &msg::Results::Standing::place);
  return results;
}

}  // namespace arcade::server
