#include "common/courses/coach/analysis.hpp"

#include <algorithm>

#include "common/courses/coach/proof.hpp"

namespace arcade::coach {
namespace {

/// A few milliseconds in a browser.
constexpr int kStepsPerSlice = 5000;
constexpr int kBeamWidth = 16;
/// For one line, so that a hopeless one leaves time for the others.
constexpr int kBudgetStrides = 30'000;

/// How long before a crash a line may begin. Where that is too late, it tries twice as long.
constexpr Tick kRunUpTicks = 60;
constexpr int kMostTweakedLines = 2;
constexpr int kMostFreshLines = 2;
/// After its stun, a lane needs this long to get back to its pace.
constexpr Tick kPickUpTicks = 30;

// Where there is no crash, it looks at stretches that are long enough to spend a full meter.
constexpr Tick kStretchTicks = 300;
constexpr Tick kStretchEveryTicks = 30;
/// A stretch that begins nearer than this to one that was tried is mostly the same.
constexpr Tick kStretchesApartTicks = 210;

bool crashesOn(const OwnRun& own, Tick tick) { return own.at(tick).run().cued(Cue::Crash); }

}  // namespace

Analysis::Analysis(const Lane& start, std::span<const Input> inputs, Tick ticks)
    : own_(start, inputs, ticks) {}

void Analysis::advance() {
  if (done_) return;
  // What one slice takes too much, the next takes less.
  for (++slices_; !done_ && steps_ < slices_ * kStepsPerSlice;) work();
  done_ = done_ || slices_ == kMostSlices;
}

void Analysis::work() {
  if (!own_.complete()) {
    own_.playNextTick();
    ++steps_;
    if (own_.complete()) findSuspects();
  } else if (!suspect_) {
    takeNextSuspect();
  } else if (!search_) {
    tryNextLine();
  } else if (!search_->done()) {
    const std::int64_t before = search_->steps();
    search_->advance();
    steps_ += static_cast<int>(search_->steps() - before);
  } else {
    judgeLine();
  }
}

void Analysis::findSuspects() {
  Tick lastCrash = 0;
  for (Tick tick = 1; tick <= own_.lastTick(); ++tick) {
    if (crashesOn(own_, tick)) {
      suspects_.push_back({lastCrash, tick, true, own_.yieldBetween(tick - 1, tick)});
      lastCrash = tick;
    }
    const Tick from = std::max(tick - kStretchTicks, 0);
    const bool clean = lastCrash <= from && !own_.at(from).rallyStatus()->stunned();
    if (clean &&
        (tick == own_.lastTick() || (tick >= kStretchTicks && tick % kStretchEveryTicks == 0)))
      suspects_.push_back({from, tick, false, own_.yieldBetween(from, tick)});
  }
}

void Analysis::takeNextSuspect() {
  if (clearedCrashes_ == kMostAdvice)
    std::erase_if(suspects_, [](const Suspect& it) { return it.crash; });
  const auto next =
      std::min_element(suspects_.begin(), suspects_.end(), [](const Suspect& a, const Suspect& b) {
        return a.crash != b.crash ? a.crash : a.yield < b.yield;
      });
  done_ = next == suspects_.end();
  if (done_) return;
  const Suspect taken = suspect_.emplace(*next);
  std::erase_if(suspects_, [&taken](const Suspect& it) {
    if (it.crash != taken.crash) return false;
    return it.crash ? it.untilTick == taken.untilTick
                    : std::abs(it.fromTick - taken.fromTick) < kStretchesApartTicks;
  });
  tweakedLines_ = freshLines_ = 0;
  if (taken.crash)
    tweaks_.emplace(own_, std::max(taken.fromTick, taken.untilTick - kRunUpTicks), taken.untilTick);
}

void Analysis::tryNextLine() {
  const bool crash = suspect_->crash;
  if (crash && !tweaks_->exhausted() && tweakedLines_ < kMostTweakedLines) {
    if (std::optional<Tweak> tweak = tweaks_->tryNext(own_, steps_)) {
      ++tweakedLines_;
      search(std::move(*tweak));
    }
    return;
  }
  if (++freshLines_ > (crash ? kMostFreshLines : 1)) return suspect_.reset();
  Tick from = suspect_->fromTick;
  if (crash) from = std::max(from, suspect_->untilTick - kRunUpTicks * freshLines_);
  search({{crash ? Tip::Kind::AvoidCrash : Tip::Kind::FasterLine}, from, {}, own_.at(from)});
}

void Analysis::search(Tweak lead) {
  const Run& run = lead.end.run();
  Tick goalTick = suspect_->untilTick;
  if (suspect_->crash) goalTick += rally::stunTicksOf(run) + kPickUpTicks + kProofTicks;
  solver::Options options{.asPerson = true,
                          .goal = std::min(own_.at(goalTick).progress(), lead.end.finishLine()),
                          .width = kBeamWidth,
                          .budgetStrides = kBudgetStrides,
                          .mostWidenings = 1};
  for (const auto inputs : {own_.inputsBetween(lead.fromTick - solver::kRestTicks, lead.fromTick),
                            std::span<const Input>(lead.inputs)}) {
    for (const Input& input : inputs) {
      if (input.isPress()) options.lastPressTick = input.tick;
    }
  }
  search_.emplace(lead.end, options);
  lead_ = std::move(lead);
}

void Analysis::judgeLine() {
  const solver::Solution solution = search_->solution();
  search_.reset();
  // A line that ends short of its goal may lead into a crash.
  if (!solution.solved) return;
  Advice advice{.start = own_.at(lead_->fromTick),
                .inputs = std::move(lead_->inputs),
                .tip = lead_->tip,
                .momentTick = suspect_->crash ? suspect_->untilTick : lead_->fromTick,
                .endTick = solution.end.tick()};
  for (const Input& input : solution.inputs) advice.inputs.push_back(input);
  steps_ += 2 * (advice.endTick - lead_->fromTick);
  if (!prove(advice, own_)) return;
  clearedCrashes_ += int{suspect_->crash};
  suspect_.reset();
  keep(std::move(advice));
}

void Analysis::keep(Advice advice) {
  const auto overlaps = [&advice](const Advice& it) {
    return it.start.progress() < advice.point && advice.start.progress() < it.point;
  };
  std::size_t better = 0;
  for (const Advice& it : advice_) {
    if (it.worthTicks < advice.worthTicks) break;
    if (overlaps(it)) return;
    ++better;
  }
  std::erase_if(advice_, overlaps);
  advice_.push_back(std::move(advice));
  for (std::size_t place = advice_.size() - 1; place > better; --place)
    std::swap(advice_[place], advice_[place - 1]);
  if (advice_.size() > kMostAdvice) advice_.pop_back();
}

}  // namespace arcade::coach
