#include "common/courses/search.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "common/courses/census.hpp"

namespace arcade::solver {
namespace {

constexpr int kStridesPerCheckpoint = 20;
constexpr int kBandShares = 48;

}  // namespace

struct Search::Candidate {
  Attempt attempt;
  const Node* parent = nullptr;
  std::optional<Input> input;
  Milli merit = 0;
  Census::Kinds kinds{};
};

Search::Search(const Lane& start, const Options& options)
    : options_(options),
      goal_(options.goal.value_or(start.finishLine())),
      furthest_{Attempt(start, options.lastPressTick)},
      checkpoints_{{furthest_}} {}

bool Search::done() const {
  return solved() || widenings_ > options_.mostWidenings ||
         (stridesSinceCheckpoint_ == 0 && strides_ >= options_.budgetStrides);
}

void Search::advance() {
  beam_ = advanced(stridesSinceCheckpoint_ == 0 ? checkpoints_.back() : beam_);
  if (!beam_.empty() && ++stridesSinceCheckpoint_ < kStridesPerCheckpoint) return;
  stridesSinceCheckpoint_ = 0;
  if (beam_.empty()) {
    wideUntil_ = std::max(wideUntil_, checkpoints_.size() + 1);
    ++widenings_;
    for (int back = 0; back < widenings_ && checkpoints_.size() > 1; ++back)
      checkpoints_.pop_back();
    return;
  }
  checkpoints_.push_back(std::move(beam_));
  if (checkpoints_.size() > wideUntil_) widenings_ = 0;
}

Solution Search::solution() const {
  Solution solution{solved(), furthest_.attempt.lane()};
  for (int link = furthest_.lastLink; link >= 0; link = links_[link].previous) {
    // The finish may come before the end of the last stride.
    if (links_[link].input.tick <= solution.end.tick())
      solution.inputs.push_back(links_[link].input);
  }
  std::reverse(solution.inputs.begin(), solution.inputs.end());
  return solution;
}

Milli Search::meritOf(const Lane& lane) const {
  const rally::Status& status = *lane.rallyStatus();
  const rally::Tuning& tuning = lane.run().tuning();
  // Whoever crosses the line earlier in the stride is ahead.
  if (lane.over()) return goal_ + px(kMaxRunTicks - lane.tick());
  const int bestPercent = std::max(tuning.boostPercent, tuning.superBoostPercent);
  const int percent = status.boosting ? status.boostPercent(tuning) : bestPercent * 9 / 10;
  // What is left at the finish is lost.
  const Milli ticksLeft =
      (lane.finishLine() - lane.progress()) * 100 / (100 + percent) / tuning.speed;
  const Milli gain =
      std::min<Milli>(status.meter, ticksLeft) * percent * options_.meterWorthPercent / 100 +
      std::min<Milli>(status.dashTicks, ticksLeft) * rally::Status::kDashPercent +
      Milli{status.pacePercent - 100} * options_.paceWorthTicks;
  return lane.progress() + tuning.speed * gain / 100;
}

std::vector<Search::Candidate> Search::candidatesAfter(const Beam& beam) {
  std::vector<Candidate> candidates;
  candidates.reserve(beam.size() * 6);
  for (const Node& node : beam) {
    for (const auto& input : node.attempt.choices(options_.asPerson, options_.boosts)) {
      ++strides_;
      if (std::optional<Attempt> next = node.attempt.followedBy(input)) {
        const Milli merit = meritOf(next->lane());
        const Census::Kinds kinds =
            Census::kindsOf(next->lane(), node.attempt.lane(), input.has_value());
        candidates.push_back({std::move(*next), &node, input, merit, kinds});
      }
    }
  }
  return candidates;
}

std::vector<Search::Candidate*> Search::ranked(std::vector<Candidate>& candidates) {
  std::vector<Candidate*> order(candidates.size());
  std::iota(order.begin(), order.end(), candidates.data());
  const auto rank = [](const Candidate* it) {
    return std::tuple(-it->merit, it->parent->inputCount + int{it->input.has_value()}, it);
  };
  std::sort(order.begin(), order.end(),
            [&rank](const Candidate* a, const Candidate* b) { return rank(a) < rank(b); });
  return order;
}

Search::Beam Search::advanced(const Beam& beam) {
  const int width = options_.width << widenings_;
  std::vector<Candidate> candidates = candidatesAfter(beam);
  std::vector<Candidate*> waiting = ranked(candidates);
  Beam next;
  Census census(width);
  // The best attempts may all be doomed, so each band gets a share before they take the rest.
  for (const int inOneBand : {std::max(width / kBandShares, 1), width}) {
    const Census::Limits limits{width / 2, inOneBand, 1 << widenings_, 1};
    std::erase_if(waiting, [&](Candidate* it) {
      if (std::ssize(next) == width || !census.hasRoomFor(it->kinds, limits)) return false;
      const bool survives =
          !options_.asPerson || it->attempt.survivesSlips(it->parent->attempt, it->input);
      slipStrides_ += it->attempt.slipCount();
      if (survives) {
        census.add(it->kinds);
        next.push_back(nodeOf(std::move(*it)));
        noteIfFurthest(next.back());
      }
      return true;
    });
  }
  return next;
}

void Search::noteIfFurthest(const Node& node) {
  const Lane& lane = node.attempt.lane();
  if (lane.progress() > furthest_.attempt.lane().progress() && !solved())
    furthest_ = {Attempt(lane), node.lastLink};
}

Search::Node Search::nodeOf(Candidate&& it) {
  if (!it.input) return {std::move(it.attempt), it.parent->lastLink, it.parent->inputCount};
  links_.push_back({*it.input, it.parent->lastLink});
  return {std::move(it.attempt), static_cast<int>(links_.size()) - 1, it.parent->inputCount + 1};
}

}  // namespace arcade::solver
