#include "common/courses/solver.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "common/courses/attempt.hpp"

// A beam search. Each stride it tries every choice after each attempt, and keeps the best that
// differ from each other. Where all of them crash, it goes back and tries again with a wider beam.

namespace arcade::solver {
namespace {

constexpr int kStridesPerCheckpoint = 20;
constexpr int kMostWidenings = 6;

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
};

/// Lets only so many attempts of one kind into a beam, so that it stays varied.
class Quota {
 public:
  explicit Quota(int each) : each_(each) {}

  bool isFull(std::uint64_t kind) const {
    const auto found = counts_.find(kind);
    return found != counts_.end() && found->second >= each_;
  }
  void add(std::uint64_t kind) { ++counts_[kind]; }

 private:
  int each_;
  std::unordered_map<std::uint64_t, int> counts_;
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
    for (int link = furthest_.lastLink; link >= 0; link = links_[link].previous)
      solution.inputs.push_back(links_[link].input);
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
      const auto consider = [&](std::optional<Input> input) {
        ++strides_;
        if (std::optional<Attempt> next = node.attempt.followedBy(input)) {
          const Milli merit = meritOf(next->lane());
          candidates.push_back({std::move(*next), &node, input, merit});
        }
      };
      consider(std::nullopt);
      for (const Input& input : node.attempt.choices(options_.asPerson, options_.boosts))
        consider(input);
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
    // A slow attempt may be the only one that survives, so each kind of boost has its own share.
    std::array quotas{Quota(width / 2), Quota(width / 3), Quota(1 << widenings_), Quota(1)};
    std::vector<Candidate> candidates = candidatesAfter(beam);
    Beam next;
    for (Candidate* it : ranked(candidates)) {
      const std::array kinds = kindsOf(*it);
      const bool hasRoom =
          std::equal(quotas.begin(), quotas.end(), kinds.begin(),
                     [](const Quota& quota, std::uint64_t kind) { return !quota.isFull(kind); });
      if (!hasRoom ||
          (options_.asPerson && !it->attempt.survivesSlips(it->parent->attempt, it->input)))
        continue;
      for (std::size_t index = 0; index < quotas.size(); ++index)
        quotas.at(index).add(kinds.at(index));
      next.push_back(nodeOf(std::move(*it)));
      const Lane& lane = next.back().attempt.lane();
      if (lane.progress() > furthest_.attempt.lane().progress() && !solved())
        furthest_ = {Attempt(lane), next.back().lastLink};
      if (std::ssize(next) == width) break;
    }
    return next;
  }

  /// From the coarsest to the finest: its boost, its merit, its pose, and all of these together.
  static std::array<std::uint64_t, 4> kindsOf(const Candidate& it) {
    const Lane& lane = it.attempt.lane();
    const int boost = int{lane.rallyStatus()->boosting} + int{lane.rallyStatus()->superBoost};
    const auto pose = static_cast<std::int64_t>(
        rally::poseOf({static_cast<std::int64_t>(lane.pose()), boost, lane.steering().value / 16,
                       int{lane.steering().value < 0}, int{it.input.has_value()}}));
    return {rally::poseOf({boost}), rally::poseOf({it.merit}), rally::poseOf({pose}),
            rally::poseOf({pose, it.merit, lane.position().x, lane.position().y})};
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
