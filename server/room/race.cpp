#include "server/room/race.hpp"

#include <algorithm>

#include "server/room/prefetch.hpp"

namespace arcade::server {
namespace {

/// After the server stalls, inputs that were on time are still waiting in its sockets. Catching up
/// a few ticks at a time lets them be read before their ticks settle.
constexpr Tick kMaxCatchUpTicks = 4;
/// How many steps of bots' lanes one tick of the server works out: a few milliseconds' worth.
constexpr int kWorkOutSteps = 4000;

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
  if (course.isBattle()) referee_.emplace(lanes_.size());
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

bool Race::workingOut() const {
  const auto waitsForClient = [](const RaceLane& it) {
    return !it.drivenByServer() && !it.settled().over();
  };
  return referee_ && bots_.size() < lanes_.size() && std::ranges::none_of(lanes_, waitsForClient) &&
         !over();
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
  if (workingOut()) return workOut(now);
  const Tick present = clock(now);
  // After a stall, a bot must not get ahead of the attacks that have yet to be written.
  driveBots(referee_ ? std::min(present, settledTick_ + Referee::kLeadTicks) : present, now);
  if (ghostLane_) driveGhost(ghost->replay.inputs, now);
  const Tick due = tickAfter(now - terms_.startsAt) - limits::kSettleTicks;
  dueTick_ =
      std::clamp(std::min(due, pauseTick_.value_or(due)), dueTick_, dueTick_ + kMaxCatchUpTicks);

  // Relays wait, so that several share one frame, but must leave within `kRelayTicks`. A busy
  // server waits less: the input may have lain unread during one shift, and this room may come last
  // in another.
  const Micros maxWait = timeOfTick(limits::kRelayTicks - 1) - std::min(2 * busy, timeOfTick(1));
  const auto quietTooLong = [this] { return dueTick_ >= lastUpdateTick_ + limits::kQuietTicks; };
  const auto updateDue = [&] {
    return quietTooLong() || (!relays_.empty() && now - relays_.oldestAt() >= maxWait);
  };

  // Fetching a lane from memory costs more than stepping it, so lanes wait for an update or for the
  // end of a round. Before the first step nothing waits, so a race that all have left ends at once.
  const bool settles = dueTick_ == 0 || updateDue() ||
                       dueTick_ >= Referee::roundAfter(settledTick_) || dueTick_ == pauseTick_;
  News news =
      settles ? settle(dueTick_, dueTick_ >= lastSnapshotTick_ + limits::kSnapshotTicks) : News{};
  // Settling may have made an update of its own.
  if (updateDue())
    news.updates.push_back(withWaitingRelays({.settledTick = settledTick_}, quietTooLong()));
  if (present > std::max(lastStateTick_, settledTick_ - 1) || (!news.endedLanes.empty() && over()))
    news.state = takeStateTicks(now);
  return news;
}

Race::StateTicks Race::takeStateTicks(RoomTime now) {
  const Tick present = presentTick(now);
  return {std::exchange(lastStateTick_, present), present};
}

Race::News Race::workOut(RoomTime now) {
  constexpr Tick kTicksPerSummary = 12;
  News news{.updates = {flush()}};
  for (int steps = 0; steps < kWorkOutSteps && !over() && !paused();) {
    const Tick round =
        std::min(Referee::roundAfter(settledTick_), pauseTick_.value_or(kMaxRunTicks));
    for (const Bot& bot : bots_)
      steps += lanes_[bot.lane].settled().over() ? 1 : Referee::kRoundTicks;
    driveBots(round, std::nullopt);
    settleThrough(round, news);
  }
  dueTick_ = settledTick_;
  relays_ = {};
  news.attacks = news.cancelledAttacks = {};
  if (over()) news.state = takeStateTicks(now);
  if (over() || clock(now) % kTicksPerSummary == 0) {
    news.updates.push_back(withWaitingRelays(
        {.settledTick = settledTick_, .limitTick = limitTick_, .summaries = summaries()}, true));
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
  news.state = takeStateTicks(now);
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
  dueTick_ = tick;
  News news;
  settleThrough(tick, news);
  // The end of a run is saved with the state, so no later log can hold one.
  return news.endedLanes.empty();
}

void Race::driveBots(Tick tick, std::optional<RoomTime> now) {
  for (Bot& bot : bots_) {
    RaceLane& lane = lanes_[bot.lane];
    while (bot.present.tick() < tick && !bot.present.over() && !lane.settled().over()) {
      for (const Input& input : bot.present.inputsBy(bot.pilot)) {
        const Verdict verdict = lane.accept(input, tick);
        if (now) relays_.add(bot.lane, verdict, *now);
      }
      lane.timeline().advance(bot.present, bot.present.tick() + 1);
    }
  }
}

void Race::driveGhost(const std::vector<Input>& inputs, RoomTime now) {
  std::size_t& next = ghostInputsPlayed_;
  for (; next < inputs.size() && inputs[next].tick <= clock(now); ++next)
    accept(*ghostLane_, inputs[next], now);
}

Race::News Race::settle(Tick tick, bool withSnapshot) {
  prefetch(std::span(lanes_));
  for (const RaceLane& lane : lanes_) prefetch(lane.timeline().pending());
  News news;
  // An input is always relayed before it settles, so a late player is corrected at once.
  if (relays_.anyCountsBy(tick)) news.updates.push_back(flush());

  const Tick before = settledTick_;
  const std::optional<Tick> limitBefore = limitTick_;
  settleThrough(std::min(tick, kMaxRunTicks), news);
  const bool anyEnded = !news.endedLanes.empty();
  Update update{.settledTick = settledTick_, .limitTick = limitTick_};
  if (withSnapshot || (anyEnded && !summarised())) {
    update = snapshot();
    lastSnapshotTick_ = settledTick_;
  } else {
    for (const int lane : news.endedLanes)
      update.settledLanes.push_back({lane, lanes_[lane].settled()});
  }
  const bool summaryDue = settledTick_ / limits::kSummaryTicks > before / limits::kSummaryTicks ||
                          limitTick_ != limitBefore;
  if (summarised() && (summaryDue || (anyEnded && over()))) update.summaries = summaries();
  if (!update.settledLanes.empty() || !update.summaries.empty())
    news.updates.push_back(withWaitingRelays(std::move(update), true));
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

void Race::judge(Tick relayAfter, News& news) {
  std::vector<Referee::Contender> field;
  field.reserve(lanes_.size());
  for (const RaceLane& lane : lanes_) field.push_back(Referee::Contender::of(lane.settled()));
  const Referee::Ruling ruling = referee_->judge(terms_.course, settledTick_, field);
  for (const auto& [lane, input] : ruling.inputs) {
    // As old as the settled tick, so that it is relayed without a wait.
    if (lanes_[lane].write(input) && input.tick > relayAfter)
      relays_.add(lane, {input}, terms_.startsAt + timeOfTick(settledTick_));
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
    // In a battle, the server works out how its own bots go on.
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

RaceFrames Race::flush() { return withWaitingRelays({.settledTick = settledTick_}, false); }

RaceFrames Race::withWaitingRelays(Update update, bool forEveryone) {
  if (summarised()) {
    if (!update.summaries.empty()) lastUpdateTick_ = settledTick_;
    return {.parts = relays_.takeParts(update, terms_.course.mode, lanes_.size())};
  }
  RaceFrames frames = relays_.take(std::move(update), forEveryone);
  if (frames.shared) lastUpdateTick_ = settledTick_;
  return frames;
}

Update Race::snapshot() const {
  Update update{.settledTick = settledTick_, .limitTick = limitTick_};
  update.settledLanes.reserve(lanes_.size());
  for (int index = 0; const RaceLane& lane : lanes_)
    update.settledLanes.push_back({index++, lane.settled()});
  return update;
}

std::vector<LaneSummary> Race::summaries() const {
  std::vector<LaneSummary> summaries;
  summaries.reserve(lanes_.size());
  for (int index = 0; index < std::ssize(lanes_); ++index) {
    const Lane& lane = lanes_[index].settled();
    summaries.push_back(lane.summary());
    if (referee_) summaries.back().knockedOutBy = referee_->knockedOutBy(index, lane.run());
  }
  return summaries;
}

Frame Race::sync(std::optional<int> ownLane) const {
  if (summarised()) {
    Frame frame = ownLane ? syncOf(std::array{*ownLane}) : syncOf({});
    FieldEncoder::add(frame.bytes, terms_.course.mode, summaries(), limitTick_);
    return frame;
  }
  Update update = snapshot();
  for (SettledLane& settled : update.settledLanes) {
    const RaceLane& lane = lanes_[settled.index];
    settled.receivedCount = lane.receivedCount();
    for (const Input& input : lane.timeline().pending())
      update.relays.push_back({settled.index, input});
  }
  return encode(update);
}

Frame Race::syncOf(std::span<const int> lanes) const {
  const FieldEncoder encoder(settledTick_);
  Frame frame = encoder.head();
  for (const int index : lanes) {
    const RaceLane& lane = lanes_.at(index);
    encoder.add(frame.bytes, SettledLane{index, lane.settled(), lane.receivedCount()});
    for (const Input& input : lane.timeline().pending())
      encoder.add(frame.bytes, Relay{index, input});
  }
  return frame;
}

msg::Start Race::start(const RoomClock& clock, RoomTime now) const {
  const Course& course = terms_.course;
  msg::Start start{
      .race = terms_.id,
      .game = std::string(course.game->id),
      .mode = course.mode,
      .rules = course.game->rules,
      .seed = course.seed,
      .startsInMs = clock.serverMillis(terms_.startsAt) - clock.serverMillis(now),
      .startsAtMs = clock.serverMillis(terms_.startsAt),
      .course = terms_.kind,
      .ranked = terms_.stored && terms_.kind != CourseKind::Chosen && infoOf(course.mode).hasBoards,
      .stored = terms_.stored,
      .resumeTick = resumeTick_};
  for (const RaceLane& lane : lanes_) start.lanes.push_back(lane.racer());
  return start;
}

}  // namespace arcade::server
