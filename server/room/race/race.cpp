#include "server/room/race/race.hpp"

#include <algorithm>

#include "server/room/race/beginners.hpp"

namespace arcade::server {
namespace {

/// After the server stalls, inputs that were on time are still waiting in its sockets. Catching up
/// a few ticks at a time lets them be read before their ticks settle.
constexpr Tick kMaxCatchUpTicks = 4;
/// How many steps of bots' lanes one tick of the server fast-forwards: a few milliseconds' worth.
constexpr int kFastForwardSteps = 4000;

bool hasFinished(const RaceLane& lane) { return lane.settled().run().outcome == Outcome::Finished; }

// People keep a race going. Bots do only when it never had a person, as under a load test, and the
// server's own only when it never had anyone else, as on a big screen.
int importanceOf(const RaceLane& lane) {
  return int{!lane.racer().bot} + int{!lane.drivenByServer()};
}

}  // namespace

Race::Race(const Terms& terms, std::vector<Entrant> entrants)
    : terms_(terms), limitTick_(infoOf(terms.course.mode).limitTicks) {
  const Lane start(terms.course);
  lanes_.reserve(entrants.size());
  for (Entrant& entrant : entrants) {
    const auto lane = static_cast<int>(lanes_.size());
    lanes_.emplace_back(std::move(entrant.racer), entrant.pilot || entrant.ghostEnd, start,
                        entrant.keepsName);
    if (entrant.pilot) {
      // So that bots of one skill differ from each other, and from one race to the next.
      const auto isAlike = [&](const Bot& it) { return it.pilot.skill == entrant.pilot->skill; };
      const auto number = static_cast<int>(std::ranges::count_if(bots_, isAlike) + terms.id % 1024);
      bots_.push_back({lane, *entrant.pilot, start, entrant.lapsePercent, number});
    }
    if (entrant.ghostEnd) {
      lanes_.back().stopAt(*entrant.ghostEnd);
      ghostLane_ = lane;
    }
  }
  if (terms.course.isBattle()) referee_.emplace(lanes_.size());
}

Tick Race::clock(RoomTime now) const {
  const Tick elapsed = tickAfter(now - terms_.startsAt);
  return std::min(elapsed, pauseTick_.value_or(elapsed));
}

bool Race::over() const {
  return std::ranges::all_of(lanes_, [](const RaceLane& lane) { return lane.settled().over(); });
}

std::optional<int> Race::laneOf(const PlayerId& id) const {
  const auto lane =
      std::ranges::find_if(lanes_, [&id](const RaceLane& it) { return it.racer().id == id; });
  return lane == lanes_.end() ? std::nullopt
                              : std::optional(static_cast<int>(lane - lanes_.begin()));
}

bool Race::onlyBotsAreLeft() const {
  const auto waitsForClient = [](const RaceLane& it) {
    return !it.drivenByServer() && !it.settled().over();
  };
  return referee_ && bots_.size() < lanes_.size() && std::ranges::none_of(lanes_, waitsForClient) &&
         !over();
}

Verdict Race::accept(int lane, const Input& input, RoomTime now) {
  return lanes_.at(lane).accept(input, clock(now));
}

void Race::retire(int lane, RoomTime now) { lanes_.at(lane).stopAt(presentTick(now)); }

void Race::retireIdlers(Tick fromTick, Tick idleTicks, RoomTime now) {
  const auto isDone = [&](const RaceLane& lane) {
    const Lane& run = lane.settled();
    // The last stretch may need no touch.
    const bool nearlyHome = run.progress() > run.finishLine() / 5 * 4;
    return run.over() ||
           (!lane.drivenByServer() && !nearlyHome && lane.timeline().pending().empty() &&
            lane.log().lastTick() + idleTicks <= settledTick_);
  };
  if (settledTick_ < fromTick || !std::ranges::all_of(lanes_, isDone)) return;
  for (RaceLane& lane : lanes_) lane.stopAt(presentTick(now));
}

std::map<int, Pilot> Race::botsYetToStart() const {
  std::map<int, Pilot> pilots;
  for (const Bot& bot : bots_) {
    if (bot.present.tick() == 0) pilots[bot.lane] = bot.pilot;
  }
  return pilots;
}

void Race::script(int lane, std::vector<Input> inputs) {
  std::ranges::find(bots_, lane, &Bot::lane)->script = std::move(inputs);
}

bool Race::isRacing(int lane, RoomTime now) const {
  return !lanes_.at(lane).timeline().predict(presentTick(now)).over();
}

std::vector<Race::OwnInput> Race::advanceClock(RoomTime now, const std::optional<GhostRun>& ghost) {
  std::vector<OwnInput> made;
  const Tick present = clock(now);
  // After a stall, a bot must not get ahead of the attacks that have yet to be written.
  driveBots(referee_ ? std::min(present, settledTick_ + Referee::kLeadTicks) : present, made);
  if (ghostLane_) driveGhost(ghost->replay.inputs, now, made);

  const Tick due = tickAfter(now - terms_.startsAt) - limits::kSettleTicks;
  dueTick_ =
      std::clamp(std::min(due, pauseTick_.value_or(due)), dueTick_, dueTick_ + kMaxCatchUpTicks);
  return made;
}

// Before the first step nothing waits, so that a race that everyone has left ends at once.
bool Race::mustSettle() const {
  return dueTick_ == 0 || dueTick_ >= Referee::roundAfter(settledTick_) || dueTick_ == pauseTick_;
}

Race::News Race::settle() { return settleTo(dueTick_); }

Race::News Race::fastForward() {
  News all{.fromTick = settledTick_};
  std::vector<OwnInput> unheard;
  for (int steps = 0; steps < kFastForwardSteps && !over() && !paused(); unheard.clear()) {
    const Tick round =
        std::min(Referee::roundAfter(settledTick_), pauseTick_.value_or(kMaxRunTicks));
    for (const Bot& bot : bots_)
      steps += lanes_[bot.lane].settled().over() ? 1 : Referee::kRoundTicks;
    driveBots(round, unheard);
    settleThrough(round, all);
  }
  dueTick_ = settledTick_;
  return all;
}

Race::News Race::stop(RoomTime now, Tick aheadTicks) {
  const Tick last = std::min(presentTick(now) + aheadTicks, kMaxRunTicks);
  for (RaceLane& lane : lanes_) lane.stopAt(last);
  return settleTo(last);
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
}

bool Race::restoreLogs(std::span<const std::vector<Input>> logs, Tick tick) {
  if (logs.size() != lanes_.size() || tick < settledTick_) return false;
  const bool playsOn = tick > settledTick_;
  for (auto log = logs.begin(); RaceLane & lane : lanes_) {
    if (playsOn) lane.dropUnsettled();
    lane.restoreLog(*log++);
  }
  if (!playsOn) return true;
  dueTick_ = tick;
  News news;
  settleThrough(tick, news);
  // The end of a run is saved with the state, so no later log can hold one.
  return news.endedLanes.empty();
}

void Race::skipFeed(WireReader& wire) {
  std::vector<Relay> relays;
  field::list(wire, relays, field::kMaxCount, [&](Relay& relay) {
    field::count(wire, relay.lane);
    field::optional(wire, relay.counted, [&](auto& it) { field::input(wire, it); });
    for (bool flag : {false, false}) field::flag(wire, flag);
  });
  RoomTime oldestAt;
  field::time(wire, oldestAt);
  for (Tick tick : {0, 0}) field::tick(wire, tick);
  Tick lastStateTick = 0;
  wire(lastStateTick, -limits::kJsonStateTicks, field::kMaxCount);
}

std::vector<Input> Race::nextInputsOf(const Bot& bot) const {
  if (!terms_.runs && !bot.script) return botInputs(bot.present, bot.pilot, bot.lapsePercent);
  const std::vector<Input>& run =
      bot.script ? *bot.script : terms_.runs->forBot(bot.pilot.skill, bot.number);
  const auto due = std::ranges::equal_range(run, bot.present.tick() + 1, {}, &Input::tick);
  return {due.begin(), due.end()};
}

void Race::driveBots(Tick tick, std::vector<OwnInput>& made) {
  for (Bot& bot : bots_) {
    RaceLane& lane = lanes_[bot.lane];
    while (bot.present.tick() < tick && !bot.present.over() && !lane.settled().over()) {
      for (const Input& input : nextInputsOf(bot))
        made.push_back({bot.lane, lane.accept(input, tick)});
      lane.timeline().advance(bot.present, bot.present.tick() + 1);
    }
  }
}

void Race::driveGhost(const std::vector<Input>& inputs, RoomTime now, std::vector<OwnInput>& made) {
  std::size_t& next = ghostInputsPlayed_;
  for (; next < inputs.size() && inputs[next].tick <= clock(now); ++next)
    made.push_back({*ghostLane_, accept(*ghostLane_, inputs[next], now)});
}

Race::News Race::settleTo(Tick tick) {
  News news{.fromTick = settledTick_};
  const std::optional<Tick> limitBefore = limitTick_;
  settleThrough(std::min(tick, kMaxRunTicks), news);
  news.limitChanged = limitTick_ != limitBefore;
  return news;
}

void Race::settleThrough(Tick tick, News& news) {
  do {
    const Tick round = Referee::roundAfter(settledTick_);
    settledTick_ = referee_ ? std::min(tick, round) : tick;
    settleLanes(news.endedLanes);
    if (referee_ && settledTick_ == round) judge(tick, news);
  } while (settledTick_ < tick);
}

void Race::judge(Tick target, News& news) {
  std::vector<Referee::Contender> field;
  field.reserve(lanes_.size());
  for (const RaceLane& lane : lanes_) field.push_back(Referee::Contender::of(lane.settled()));
  const Referee::Ruling ruling = referee_->judge(terms_.course, settledTick_, field);
  for (const auto& [lane, input] : ruling.inputs) {
    if (lanes_[lane].write(input) && input.tick > target) news.written.push_back({lane, {input}});
  }
  std::ranges::copy(ruling.sent, std::back_inserter(news.attacks));
  std::ranges::copy(ruling.cancelled, std::back_inserter(news.cancelledAttacks));
  // No sooner, or the winner's own game would be put back.
  if (ruling.winner) limitTo(settledTick_ + Referee::kLeadTicks);
}

// The lanes that keep the race going come first, so that the others are stopped on the very tick on
// which the last of those ends, however the ticks fall into batches.
void Race::settleLanes(std::vector<int>& ended) {
  const int highest = importanceOf(*std::ranges::max_element(lanes_, {}, importanceOf));
  const std::size_t endedBefore = ended.size();
  bool anyoneLeft = false;
  Tick lastEnd = 0;
  for (int index = 0; index < std::ssize(lanes_); ++index) {
    const RaceLane& lane = lanes_[index];
    if (importanceOf(lane) != highest) continue;
    if (settleLane(lanes_[index])) ended.push_back(index);
    anyoneLeft = anyoneLeft || !lane.settled().over();
    lastEnd = std::max(lastEnd, lane.settled().tick());
  }
  if (ended.size() > endedBefore && !anyoneLeft) stopOthersAfter(lastEnd);
  for (int index = 0; index < std::ssize(lanes_); ++index) {
    if (importanceOf(lanes_[index]) != highest && settleLane(lanes_[index])) ended.push_back(index);
  }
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
  for (RaceLane& lane : lanes_) {
    // In a battle, the server's own bots go on.
    if (!referee_ || !lane.drivenByServer()) lane.cutShortAt(lastEnd);
  }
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

}  // namespace arcade::server
