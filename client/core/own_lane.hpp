#pragma once

#include <deque>
#include <vector>

#include "client/core/local_lane.hpp"
#include "common/protocol/binary.hpp"

namespace arcade::client {

/// The player's lane in a networked race: the server's word, plus the inputs that the server has
/// not answered yet. While inputs arrive in time, the server's word changes nothing.
class OwnLane {
 public:
  OwnLane(int index, const Course& course, Assist assist = Assist::None)
      : index_(index), local_(course, assist), confirmed_(local_.timeline()) {}

  int index() const { return index_; }
  const Lane& present() const { return local_.present(); }
  const Lane& settled() const { return confirmed_.settled(); }
  /// With the server's inputs alone, as everyone else sees it.
  const LaneTimeline& confirmed() const { return confirmed_; }
  /// The inputs for the ticks after the present.
  std::span<const Input> unstepped() const { return local_.timeline().pending(); }
  int lateInputs() const { return lateInputs_; }
  int corrections() const { return corrections_; }
  std::size_t unansweredCount() const { return unanswered_.size(); }

  void advance(double clock);
  void play(const Intent& intent);
  void apply(const Update& update);
  /// What has not been sent on this connection. After a sync, that is all that the server lacks.
  /// With `mayHoldAims`, a moving pointer's aims wait until they can go in threes.
  std::vector<Input> takeUnsent(bool mayHoldAims);
  LaneView view(const Racer& racer) const;

 private:
  void resync(const SettledLane& sync);
  /// True if the input did not count as it was stamped.
  bool acknowledge(const Relay& relay);
  void rebuild();

  int index_;
  LocalLane local_;
  LaneTimeline confirmed_;
  std::deque<Input> unanswered_;
  std::size_t sentCount_ = 0;       ///< How many of `unanswered_` have gone out.
  std::int32_t answeredCount_ = 0;  ///< The server counts the same way, across connections.
  Tick nextAimsTick_ = 0;           ///< Aims for earlier ticks may wait for this one's.
  double clock_ = -1;
  Vec nudge_;
  int lateInputs_ = 0;
  int corrections_ = 0;
};

}  // namespace arcade::client
