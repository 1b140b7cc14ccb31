#pragma once

#include "common/courses/attempt.hpp"
#include "common/courses/solver.hpp"

namespace arcade::solver {

/// The solver's beam search, one stride at a time. Each stride it tries every choice after each
/// attempt, and keeps the best that differ from each other. Where all of them crash, it goes back
/// and tries again with a wider beam, or with one that saves its meter.
class Search {
 public:
  Search(const Lane& start, const Options& options);

  /// Call first, if at all. It takes these inputs for as long as it might have chosen them itself,
  /// and searches on from a little before the place where they fail.
  void follow(std::span<const Input> known);

  bool done() const;
  /// It must not be done.
  void advance();
  Solution solution() const;
  /// At most how many ticks it has played so far, in all its lanes.
  std::int64_t steps() const { return strides_ * kStrideTicks; }

 private:
  /// One link of a chain of inputs, which attempts with a common past share.
  struct Link {
    Input input;
    int previous = -1;
  };
  struct Node {
    Attempt attempt;
    int lastLink = -1;
    int trouble = 0;  ///< Of its inputs, and in a plain run of its strides and slips too.
  };
  using Beam = std::vector<Node>;
  struct Candidate;
  struct Widening;

  bool solved() const { return furthest_.attempt.lane().progress() >= goal_; }
  bool seeksPlainRun() const { return !options_.plainLine.empty(); }
  const Widening& widening() const;
  /// How far the lane has come, plus the distance that its dash and its meter will gain.
  Milli meritOf(const Lane& lane) const;
  /// What it ranks an attempt by.
  Milli worthOf(const Lane& lane, int trouble) const;
  int troubleOf(const Input& input) const;
  /// Of a stride of a plain run that ends like this.
  int troubleOf(const Lane& lane) const;
  /// Plays its slips, and adds to its trouble if they leave little room.
  bool survivesSlips(Candidate& it);
  std::vector<Candidate> candidatesAfter(const Beam& beam);
  /// The best first. Of two that are level, the one with less trouble is simpler to follow.
  static std::vector<Candidate*> ranked(std::vector<Candidate>& candidates);
  Beam advanced(const Beam& beam);
  void noteIfFurthest(const Node& node);
  Node nodeOf(Candidate&& it);

  Options options_;
  Milli goal_;
  Node furthest_;
  std::vector<Beam> checkpoints_;
  Beam beam_;
  std::vector<Link> links_;
  int stridesSinceCheckpoint_ = 0;
  int widenings_ = 0;
  // The beam stays wide until there are more checkpoints than this, and it has come further.
  std::size_t wideUntil_ = 0;
  Milli stuckAt_ = 0;
  std::int64_t strides_ = 0;
};

}  // namespace arcade::solver
