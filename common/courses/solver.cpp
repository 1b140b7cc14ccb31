#include "common/courses/solver.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "common/courses/attempt.hpp"
#include "common/courses/census.hpp"

// A beam search. Each stride it tries every choice after each attempt, and keeps the best that
// differ from each other. Where all of them crash, it goes back and tries again with a wider beam.

namespace arcade::solver {
namespace {

constexpr int kStridesPerCheckpoint = 20;
constexpr int kBandShares = 48;
constexpr int kMostWidenings = 5;

/// One link of a chain of inputs, which attempts with a common past share.
struct Link {
  Input input;
  int previous = -1;
};

struct Node {
  Attempt attempt;
  int lastLink = -1;
  int inputCount = 0;
};
using Beam = std::vector<Node>;

struct Candidate {
  Attempt attempt;
  const Node* parent = nullptr;
  std::optional<Input> input;
  Milli merit = 0;
  Census::Kinds kinds{};
};

class Search {
 public:
  Search(const Lane& start, const Options& options)
      : options_(options),
        goal_(options.goal.value_or(start.finishLine())),
        furthest_{Attempt(start)} {}

  Solution run() {
    std::vector<Beam> checkpoints{{furthest_}};
    std::size_t wideUntil = 0;
    while (!solved() && strides_ < options_.budgetStrides && widenings_ <= kMostWidenings) {
      Beam beam = advanced(checkpoints.back());
      for (int stride = 1; stride < kStridesPerCheckpoint && !solved(); ++stride)
        beam = advanced(beam);
      if (beam.empty()) {
        wideUntil = std::max(wideUntil, checkpoints.size() + 1);
        checkpoints.resize(std::max<std::ptrdiff_t>(std::ssize(checkpoints) - ++widenings_, 1));
        continue;
      }
      checkpoints.push_back(std::move(beam));
      if (checkpoints.size() > wideUntil) widenings_ = 0;
    }
    Solution solution{solved(), furthest_.attempt.lane()};
    for (int link = furthest_.lastLink; link >= 0; link = links_[link].previous) {
      // The finish may come before the end of the last stride.
      if (links_[link].input.tick <= solution.end.tick())
        solution.inputs.push_back(links_[link].input);
    }
    std::reverse(solution.inputs.begin(), solution.inputs.end());
    return solution;
  }

 private:
  bool solved() const { return furthest_.attempt.lane().progress() >= goal_; }

  /// How far the lane has come, plus the distance that its dash and its meter will gain.
  Milli meritOf(const Lane& lane) const {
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
        std::min<Milli>(status.dashTicks, ticksLeft) * rally::Status::kDashPercent;
    return lane.progress() + tuning.speed * gain / 100;
  }

  std::vector<Candidate> candidatesAfter(const Beam& beam) {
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

  /// The best first. Of two that are level, the one with fewer inputs is simpler to follow.
  static std::vector<Candidate*> ranked(std::vector<Candidate>& candidates) {
    std::vector<Candidate*> order(candidates.size());
    std::iota(order.begin(), order.end(), candidates.data());
    const auto rank = [](const Candidate* it) {
      return std::tuple(-it->merit, it->parent->inputCount + int{it->input.has_value()}, it);
    };
    std::sort(order.begin(), order.end(),
              [&rank](const Candidate* a, const Candidate* b) { return rank(a) < rank(b); });
    return order;
  }

  Beam advanced(const Beam& beam) {
    const int width = options_.width << widenings_;
    std::vector<Candidate> candidates = candidatesAfter(beam);
    std::vector<Candidate*> waiting = ranked(candidates);
    Beam next;
    Census census;
    // The best attempts may all be doomed, so each band gets a share before they take the rest.
    for (const int inOneBand : {std::max(width / kBandShares, 1), width}) {
      const Census::Limits limits{width / 2, inOneBand, 1 << widenings_, 1};
      std::erase_if(waiting, [&](Candidate* it) {
        if (std::ssize(next) == width || !census.hasRoomFor(it->kinds, limits)) return false;
        if (!options_.asPerson || it->attempt.survivesSlips(it->parent->attempt, it->input)) {
          census.add(it->kinds);
          next.push_back(nodeOf(std::move(*it)));
          noteIfFurthest(next.back());
        }
        return true;
      });
    }
    return next;
  }

  void noteIfFurthest(const Node& node) {
    const Lane& lane = node.attempt.lane();
    if (lane.progress() > furthest_.attempt.lane().progress() && !solved())
      furthest_ = {Attempt(lane), node.lastLink};
  }

  Node nodeOf(Candidate&& it) {
    if (!it.input) return {std::move(it.attempt), it.parent->lastLink, it.parent->inputCount};
    links_.push_back({*it.input, it.parent->lastLink});
    return {std::move(it.attempt), static_cast<int>(links_.size()) - 1, it.parent->inputCount + 1};
  }

  Options options_;
  Milli goal_;
  Node furthest_;
  std::vector<Link> links_;
  std::int64_t strides_ = 0;
  int widenings_ = 0;
};

}  // namespace

Solution solve(const Lane& start, const Options& options) { return Search(start, options).run(); }

}  // namespace arcade::solver
