#include "client/core/live_race.hpp"

#include <algorithm>

namespace arcade::client {

LiveRace::LiveRace(msg::Start start, const Course& course, const PlayerId& self, bool showsRivals)
    : start_(std::move(start)), course_(course), showsRivals_(showsRivals) {
  for (int lane = 0; lane < std::ssize(start_.lanes); ++lane) {
    const Racer& racer = start_.lanes[lane];
    ghosts_.emplace_back(startLane_.withAssist(racer.assist));
    if (racer.id == self) own_.emplace(lane, course, racer.assist);
  }
  if (summarised())
    summarisedStandings_ =
        standingsOf(std::vector(ghosts_.size(), startLane_.summary()), course.mode);
}

void LiveRace::advance(Micros serverTime) {
  clock_ = std::clamp(
      ticksIn(serverTime) - static_cast<double>(start_.startsAtMs) * kTicksPerSecond / 1000,
      -double{kMaxRunTicks}, double{2 * kMaxRunTicks});
  ticksSinceStart_ = clock_ - start_.resumeTick.value_or(0);
  if (start_.resumeTick > 0) clock_ = std::max<double>(clock_, *start_.resumeTick);
  if (pauseTick_) clock_ = std::min<double>(clock_, *pauseTick_);
  // Before its first sync a lane knows nothing of the inputs so far, and would only crash.
  if (!everSynced_) return;
  // It waits at the limit, or the server's word that it was stopped there would put it back.
  if (own_) own_->advance(std::min<double>(clock_, limitTick_.value_or(2 * kMaxRunTicks)));
  if (!showsRivals_) return;
  for (int lane = 0; lane < std::ssize(ghosts_); ++lane) {
    if (hasGhost(lane)) ghosts_[lane].advance(clock_, leastDelayTicks(lane));
  }
}

double LiveRace::leastDelayTicks(int lane) const {
  constexpr double kLeast = 6;
  // On a course that scrolls alike for all, equal delays would stack the ghosts on one spot.
  const int rank = infoOf(course_.mode).scrollsAlike ? 1 + lane % 6 : 0;
  // Someone who only watches loses nothing by waiting until what they see is final.
  if (!own_ || own_->present().over())
    return settleLagTicks_ + limits::kRelayTicks + 5 * (rank % 4);
  return kLeast + 7 * rank;
}

void LiveRace::play(const Intent& intent) {
  if (own_ && everSynced_ && running() && clock_ < limitTick_.value_or(kMaxRunTicks))
    own_->play(intent);
}

void LiveRace::apply(const Update& update) {
  const SettledLane* own = own_ ? update.find(own_->index()) : nullptr;
  if (!own_ || (own != nullptr && own->receivedCount)) synced_ = everSynced_ = true;
  if (own_) own_->apply(update);
  if (update.limitTick) limitTick_ = update.limitTick;
  if (!showsRivals_) return;
  applyToGhosts(update);
  if (!update.summaries.empty()) summarisedStandings_ = standingsOf(update.summaries, course_.mode);
  settledTick_ = update.settledTick;
  // A battle that is being fast-forwarded is ahead of its clock.
  if (settledTick_ > start_.resumeTick.value_or(0) && settledTick_ < clock_ && !paused())
    settleLagTicks_ = (settleLagTicks_ + clock_ - settledTick_) / 2;
}

void LiveRace::applyToGhosts(const Update& update) {
  for (const SettledLane& told : update.settledLanes) {
    if (told.receivedCount) following_.noteArrival(told.index);
    if (!hasGhost(told.index)) continue;
    Ghost& ghost = ghosts_.at(told.index);
    told.receivedCount ? ghost.reset(told.lane) : ghost.settle(told.lane);
  }
  for (const Relay& relay : update.relays) {
    if (!relay.counted || !hasGhost(relay.lane)) continue;
    const SettledLane* told = update.find(relay.lane);
    const bool isNews = told == nullptr || !told->receivedCount;
    ghosts_.at(relay.lane).relay(*relay.counted, isNews ? std::optional(clock_) : std::nullopt);
  }
  for (Ghost& ghost : ghosts_) ghost.settleThrough(update.settledTick);
}

void LiveRace::awaitSync() {
  synced_ = false;
  following_.askAgain();
  attacks_.clear();
}

std::optional<msg::Follow> LiveRace::takeFollow() {
  auto lanes = synced_ && summarised() ? following_.takeRequest(ticksSinceStart_) : std::nullopt;
  if (!lanes) return std::nullopt;
  return msg::Follow{start_.race, std::move(*lanes)};
}

void LiveRace::rename(const Racer& racer) {
  for (Racer& lane : start_.lanes) {
    if (lane.id == racer.id) lane.name = racer.name;
  }
}

std::vector<InputBatch> LiveRace::takeBatches(bool mayHoldAims) {
  std::vector<InputBatch> batches;
  if (!own_ || !synced_) return batches;
  // A lane that is about to stand still would never let them go.
  const bool goesOn = !pauseTick_ && clock_ < limitTick_.value_or(kMaxRunTicks);
  for (const Input& input : own_->takeUnsent(mayHoldAims && goesOn)) {
    if (batches.empty() || batches.back().inputs.size() == limits::kMaxInputsPerFrame) {
      batches.push_back({start_.race});
    }
    batches.back().inputs.push_back(input);
  }
  return batches;
}

// Every lane, the player's own too, is compared on one tick that the server has already settled.
// Whoever's inputs arrive soonest therefore gains nothing.
std::vector<Standing> LiveRace::standings() const {
  if (summarised()) return summarisedStandings_;
  const Tick tick = std::max(settledTick_, static_cast<Tick>(clock_ - settleLagTicks_));
  const auto settledOf = [this](int lane) -> const Lane& {
    return isOwn(lane) ? own_->settled() : ghosts_[lane].settled();
  };
  std::vector<Lane> lanes;
  for (int lane = 0; lane < std::ssize(ghosts_); ++lane) {
    const LaneTimeline& timeline = isOwn(lane) ? own_->confirmed() : ghosts_[lane].timeline();
    lanes.push_back(settledOf(lane).over() ? settledOf(lane) : timeline.predict(tick));
  }
  std::vector<Standing> standings = standingsOf(lanes);
  for (Standing& standing : standings) standing.outcome = settledOf(standing.lane).run().outcome;
  return standings;
}

RaceView LiveRace::view() const {
  RaceView view{
      .course = course_, .clock = clock_, .standings = standings(), .limitTick = limitTick_};
  if (start_.resumeTick) view.ticksSinceResume = ticksSinceStart_;
  if (own_) view.ownLane = own_->index();
  view.attacks = attacks_.all();
  view.lanes.reserve(ghosts_.size());
  for (int lane = 0; lane < std::ssize(ghosts_); ++lane) {
    const Racer& racer = start_.lanes[lane];
    const Ghost& ghost = ghosts_[lane];
    if (isOwn(lane)) {
      view.lanes.push_back(own_->view(racer));
    } else if (hasGhost(lane)) {
      view.lanes.push_back(ghost.view(racer));
    } else {
      view.lanes.push_back({racer, ghost.settled(), ghost.settled()});
      view.lanes.back().followed = false;
    }
  }
  for (const Standing& standing : summarisedStandings_) {
    LaneView& lane = view.lanes[standing.lane];
    if (!lane.followed || standing.ticks > clock_)
      lane.out = lane.out || standing.outcome != Outcome::Playing;
  }
  return view;
}

}  // namespace arcade::client
