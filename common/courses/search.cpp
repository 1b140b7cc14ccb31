#include "common/courses/search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "common/courses/census.hpp"

namespace arcade::solver {
namespace {

constexpr int kStridesPerCheckpoint = 20;
constexpr int kBandShares = 48;

/// After these it seeks any way rather than a fast one.
constexpr int kQuickWidenings = 2;
/// After these a plain run does without room for wide slips.
constexpr int kCarefulWidenings = 1;
constexpr int kSavingWorthPercent = 1000;
/// To get round what ended the known inputs takes at least this long.
constexpr int kStridesToTurn = 15;

// What a plain run finds to be trouble
constexpr int kInputTrouble = 150;
constexpr int kHeldTrouble = 20;  ///< Of each stride with the steering held.
constexpr int kWideSlipTrouble = 1000;
constexpr Milli kOffLinePerTrouble = px(8);  ///< In each stride.

}  // namespace

/// How it tries again at a place where every attempt has crashed.
struct Search::Widening {
  int doublings = 0;  ///< Of the beam.
  int checkpointsBack = 0;
  /// What lies ahead may yield only to a boost, so the meter then counts for more than time.
  bool saves = false;
  bool exact = false;  ///< A gap may be too narrow for the usual strides.
};

struct Search::Candidate {
  Attempt attempt;
  const Node* parent = nullptr;
  std::optional<Input> input;
  Milli worth = 0;
  int trouble = 0;
  Census::Kinds kinds{};
};

Search::Search(const Lane& start, const Options& options)
    : options_(options),
      goal_(options.goal.value_or(start.finishLine())),
      furthest_{Attempt(start, options.lastPressTick)},
      checkpoints_{{furthest_}} {}

void Search::follow(std::span<const Input> known) {
  Node node = furthest_;
  int strides = 0;
  while (!solved()) {
    std::optional<Input> input;
    if (!known.empty() && known.front().tick <= node.attempt.lane().tick() + kStrideTicks) {
      input = known.front();
      known = known.subspan(1);
    }
    const auto choices = node.attempt.choices(options_, false);
    if (std::find(choices.begin(), choices.end(), input) == choices.end()) break;
    std::optional<Attempt> next = node.attempt.followedBy(input);
    if (!next) break;
    Candidate it{std::move(*next), &node, input};
    if (!survivesSlips(it)) break;
    node = nodeOf(std::move(it));
    noteIfFurthest(node);
    if (++strides % kStridesPerCheckpoint == 0) checkpoints_.push_back({node});
  }
  if (checkpoints_.size() > 1 && strides % kStridesPerCheckpoint < kStridesToTurn)
    checkpoints_.pop_back();
}

bool Search::done() const {
  return solved() || widenings_ > std::min(options_.mostWidenings, kMostWidenings) ||
         strides_ >= options_.budgetStrides;
}

void Search::advance() {
  beam_ = advanced(stridesSinceCheckpoint_ == 0 ? checkpoints_.back() : beam_);
  if (!beam_.empty() && ++stridesSinceCheckpoint_ < kStridesPerCheckpoint) return;
  stridesSinceCheckpoint_ = 0;
  if (beam_.empty()) {
    wideUntil_ = std::max(wideUntil_, checkpoints_.size() + 1);
    stuckAt_ = furthest_.attempt.lane().progress();
    ++widenings_;
    if (done()) return;
    for (int back = widening().checkpointsBack; back > 0 && checkpoints_.size() > 1; --back)
      checkpoints_.pop_back();
    return;
  }
  checkpoints_.push_back(std::move(beam_));
  if (checkpoints_.size() > wideUntil_ && furthest_.attempt.lane().progress() > stuckAt_)
    widenings_ = 0;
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

const Search::Widening& Search::widening() const {
  // By how often it has gone back from that place
  using Widenings = std::array<Widening, kMostWidenings + 1>;
  static constexpr Widenings kForFastRun{
      {{}, {1, 1}, {2, 2}, {0, 30, true}, {3, 4}, {2, 8, true, true}}};
  // A narrow gap wants a wide beam, and a swing that goes wrong began long ago. They take turns.
  static constexpr Widenings kForPlainRun{{{}, {2, 1}, {2, 3}, {5, 1}, {4, 4}, {6, 1}}};
  return (seeksPlainRun() ? kForPlainRun : kForFastRun).at(widenings_);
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
  const int worthPercent = widening().saves ? kSavingWorthPercent : options_.meterWorthPercent;
  const Milli gain = std::min<Milli>(status.meter, ticksLeft) * percent * worthPercent / 100 +
                     std::min<Milli>(status.dashTicks, ticksLeft) * rally::Status::kDashPercent +
                     Milli{status.pacePercent - 100} * options_.paceWorthTicks;
  return lane.progress() + tuning.speed * gain / 100;
}

Milli Search::worthOf(const Lane& lane, int trouble) const {
  const Milli merit = meritOf(lane);
  if (seeksPlainRun()) return merit * options_.plainHaste - px(trouble);
  const std::size_t stride =
      (checkpoints_.size() - 1) * kStridesPerCheckpoint + stridesSinceCheckpoint_;
  return stride < options_.par.size() ? std::min(merit, options_.par[stride]) : merit;
}

int Search::troubleOf(const Input& input) const {
  if (options_.whim == 0) return seeksPlainRun() ? kInputTrouble : 1;
  // One in a few hundred is a pleasure, so a bot also moves where it need not.
  const std::uint64_t occasion =
      rally::poseOf({input.tick, static_cast<int>(input.kind), input.value});
  return Dice(options_.whim, static_cast<std::int64_t>(occasion)).between(-1, 300);
}

int Search::troubleOf(const Lane& lane) const {
  if (!seeksPlainRun()) return 0;
  const auto slice = static_cast<std::size_t>(lane.run().tuning().grid->sliceAt(lane.progress()));
  const std::span<const Milli> line = options_.plainLine;
  const Milli height = line[std::min(slice, line.size() - 1)];
  return static_cast<int>(std::abs(lane.position().y - height) / kOffLinePerTrouble) +
         (lane.steering() == Steering{} ? 0 : kHeldTrouble);
}

bool Search::survivesSlips(Candidate& it) {
  const bool survives =
      !options_.asPerson || it.attempt.survivesSlips(it.parent->attempt, it.input);
  if (survives && seeksPlainRun() && widenings_ <= kCarefulWidenings)
    it.trouble += kWideSlipTrouble * it.attempt.wideSlipsLost(it.parent->attempt, it.input);
  strides_ += it.attempt.slipCount();
  return survives;
}

std::vector<Search::Candidate> Search::candidatesAfter(const Beam& beam) {
  std::vector<Candidate> candidates;
  candidates.reserve(beam.size() * 6);
  for (const Node& node : beam) {
    for (const auto& input : node.attempt.choices(options_, widening().exact)) {
      ++strides_;
      if (std::optional<Attempt> next = node.attempt.followedBy(input)) {
        const int trouble =
            node.trouble + troubleOf(next->lane()) + (input ? troubleOf(*input) : 0);
        const Milli worth = worthOf(next->lane(), trouble);
        const Census::Kinds kinds =
            Census::kindsOf(next->lane(), node.attempt.lane(), input.has_value(), widening().saves);
        candidates.push_back({std::move(*next), &node, input, worth, trouble, kinds});
      }
    }
  }
  return candidates;
}

std::vector<Search::Candidate*> Search::ranked(std::vector<Candidate>& candidates) {
  std::vector<Candidate*> order(candidates.size());
  std::iota(order.begin(), order.end(), candidates.data());
  const auto rank = [](const Candidate* it) { return std::tuple(-it->worth, it->trouble, it); };
  std::sort(order.begin(), order.end(),
            [&rank](const Candidate* a, const Candidate* b) { return rank(a) < rank(b); });
  return order;
}

Search::Beam Search::advanced(const Beam& beam) {
  const int doublings = widening().doublings;
  const int width = options_.width << doublings;
  std::vector<Candidate> candidates = candidatesAfter(beam);
  std::vector<Candidate*> waiting = ranked(candidates);
  Beam next;
  Census census(width);
  // The best attempts may all be doomed, so each band gets a share before they take the rest.
  for (const int inOneBand : {std::max(width / kBandShares, 1), width}) {
    const int inOnePose = widenings_ > kQuickWidenings && inOneBand < width ? 1 : 1 << doublings;
    const Census::Limits limits{width / 2, inOneBand, inOnePose, 1};
    std::erase_if(waiting, [&](Candidate* it) {
      if (std::ssize(next) == width || !census.hasRoomFor(it->kinds, limits)) return false;
      if (survivesSlips(*it)) {
        census.add(it->kinds);
        next.push_back(nodeOf(std::move(*it)));
        // Only for a fast run does it take the one that happens to finish first.
        if ((options_.par.empty() && !seeksPlainRun()) || next.size() == 1)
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
  if (!it.input) return {std::move(it.attempt), it.parent->lastLink, it.trouble};
  links_.push_back({*it.input, it.parent->lastLink});
  return {std::move(it.attempt), static_cast<int>(links_.size()) - 1, it.trouble};
}

}  // namespace arcade::solver
