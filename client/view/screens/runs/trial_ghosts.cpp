#include "client/view/screens/runs/trial_ghosts.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

std::string ownRowPath(const Course& course, const PlayerId& self) {
  return boardPath(trialBoardOf(course), Period::All, 3, "around=" + self);
}

const msg::Friends* latestComparison(AppState& app) {
  return app.session() != nullptr && app.session()->friends() ? &*app.session()->friends()
                                                              : nullptr;
}

}  // namespace

BoardId trialBoardOf(const Course& course) {
  return course.drawing ? BoardId::of(course)
                        : BoardId{course.game, course.mode, CourseKind::Daily};
}

void TrialGhosts::Slot::fetch(AppState& app, const std::string& wantedPath) {
  if (std::exchange(path, wantedPath) == wantedPath) return;
  pacer.reset();
  download.load(path.empty() ? nullptr : app.account().download(path));
}

void TrialGhosts::Slot::poll(const Course& course) {
  if (download.update() && download.value() != nullptr && download.value()->course == course)
    pacer.emplace(*download.value());
}

TrialGhosts::TrialGhosts(AppState& app, const Course& course, std::optional<Replay> rival)
    : course_(course),
      tourCourse_(findTourCourse(course.id())),
      challenge_(app.solo().rivalReplayOn(trialBoardOf(course))),
      rivalIsGiven_(rival.has_value()) {
  if (rival) rival_.pacer.emplace(std::move(*rival));
  if (const auto self = app.account().id(); self && tourCourse_ == nullptr)
    ownRow_.load(app.account().download(ownRowPath(course, *self)));
  if (const msg::Friends* earlier = latestComparison(app)) comparedReplay_ = earlier->replay;
}

void TrialGhosts::update(AppState& app) {
  tourCourse_ != nullptr ? followTourBest(app) : followBoardBest(app);
  const auto times = app.records().medalTimes(course_);
  if (!times || rivalIsGiven_) return;
  followMedal(app, *times);
  followRival(app);
}

void TrialGhosts::followTourBest(AppState& app) {
  const std::optional<CourseBest> best = app.tour().bestOn(*tourCourse_);
  if (!best) return;
  friendAhead_ = best->friendAhead;
  if (std::exchange(bestTicks_, best->ticks) != best->ticks) {
    best_ = {};
    if (auto run = app.tour().bestRunOn(*tourCourse_)) best_.pacer.emplace(std::move(*run));
  }
  if (!best_.pacer && best->replay) best_.fetch(app, replayPath(*best->replay));
  best_.poll(course_);
}

void TrialGhosts::followBoardBest(AppState& app) {
  if (ownRow_.update() && ownRow_.value() != nullptr) {
    for (const BoardEntry& row : ownRow_.value()->entries) {
      if (row.id == app.account().id() && !beats(row.ticks))
        best_.fetch(app, replayPath(row.replay));
    }
  }
  best_.poll(course_);
  if (best_.pacer) bestTicks_ = best_.pacer->run().ticks;
  followBoardFriend(app);
}

void TrialGhosts::followBoardFriend(AppState& app) {
  const auto self = app.account().id();
  if (groupRow_.update() && groupRow_.value() != nullptr) {
    for (const BoardEntry& row : groupRow_.value()->entries) {
      if (row.id == self) break;
      if (!friendAhead_ || row.ticks > friendAhead_->ticks) friendAhead_ = row;
    }
  }
  if (const auto groups = app.tour().groups();
      self && !groupRow_.loading() && groupsAsked_ < groups.size())
    groupRow_.load(
        app.account().request(ownRowPath(course_, *self) + "&group=" + groups[groupsAsked_++].id));
  if (const msg::Friends* told = latestComparison(app);
      told != nullptr && std::exchange(comparedReplay_, told->replay) != told->replay)
    friendAhead_ = told->next;
}

void TrialGhosts::noteFinish(const Replay& run) {
  if (tourCourse_ != nullptr || beats(run.ticks)) return;
  best_ = {};
  best_.pacer.emplace(run);
}

void TrialGhosts::followMedal(AppState& app, const MedalTimes& times) {
  const Medal next = nextMedalOn(times, bestTicks_ ? times.medalFor(*bestTicks_) : Medal::None);
  const Tick ticks = next == Medal::None ? 0 : times.of(next);
  medal_.poll(course_);
  // The times of a new course change once, when the solver has had its turn.
  if (std::exchange(nextMedalTicks_, ticks) == ticks) return;
  nextMedal_ = next;
  medal_ = {};
  if (next == Medal::None) return;
  if (tourCourse_ != nullptr && tourCourse_->hasRunFor(next)) {
    medal_.pacer.emplace(tourCourse_->runFor(next));
  } else if (course_.drawing) {
    medal_.fetch(app, courseRunPath(course_.id(), nameOf(next)));
  } else {
    medal_.pacer.emplace(runBy(app.records().pilotFor(next), course_));
  }
}

void TrialGhosts::followRival(AppState& app) {
  if (challenge_ && rival_.pacer && beats(rival_.pacer->run().ticks)) challenge_.reset();
  rival_.fetch(app, rivalPath(app));
  rival_.poll(course_);
}

std::string TrialGhosts::rivalPath(AppState& app) const {
  if (challenge_) return replayPath(*challenge_);
  if (const auto* entry = app.courses().find(course_.id());
      entry != nullptr && entry->page.authorTicks && !beats(*entry->page.authorTicks))
    return courseRunPath(course_.id(), "author");
  const bool friendIsNearer = friendAhead_ && !beats(friendAhead_->ticks) &&
                              (nextMedal_ == Medal::None || friendAhead_->ticks > nextMedalTicks_);
  return friendIsNearer ? replayPath(friendAhead_->replay) : "";
}

std::optional<Replay> TrialGhosts::bestRun() const {
  return best_.pacer ? std::optional(best_.pacer->run()) : std::nullopt;
}

void TrialGhosts::addTo(AppState& app, RaceView& race) {
  const LaneView& own = race.lanes.at(race.ownLane.value());
  const auto add = [&](Pacer& pacer, const Text& name, int seatsOn, Medal medal) {
    const Racer racer{.id = std::string(kGhostIdPrefix) + std::to_string(seatsOn),
                      .name = app.translator()(name),
                      .seat = own.racer.seat + seatsOn,
                      .bot = medal != Medal::None,
                      .look = seatsOn == 0 ? own.racer.look : std::nullopt};
    // A part of a run, such as the coach's, is gone once it has been shown.
    if (pacer.run().outcome != Outcome::Finished && own.after.tick() > pacer.run().ticks) return;
    race.pacers.push_back(pacer.viewBeside(own, racer));
    race.pacers.back().medal = medal;
    // A medal's ghost is a little faster than the medal asks.
    if (medal != Medal::None) race.pacers.back().timeToBeat = nextMedalTicks_;
  };
  if (best_.pacer) add(*best_.pacer, tr("Your best"), 0, Medal::None);
  if (rival_.pacer) {
    const std::string& name = rival_.pacer->run().name;
    add(*rival_.pacer, name.empty() ? tr("Ghost") : nameText(name), 2, Medal::None);
  } else if (medal_.pacer) {
    add(*medal_.pacer, titleOf(nextMedal_), 1, nextMedal_);
  }
}

}  // namespace arcade::client
