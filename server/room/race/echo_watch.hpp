#pragma once

#include "server/records/stretches.hpp"
#include "server/room/race/race.hpp"

namespace arcade::server {

/// Finds a client that sends a rival's relayed inputs back as its own. Of two lanes with the same
/// stretch, the echo is the one whose inputs reached the server later.
class EchoWatch {
 public:
  /// Only the start of a race is compared, which bounds the work and the memory.
  static constexpr Tick kWatchedTicks = 120 * kTicksPerSecond;

  /// `clock` is the race's when the input came.
  void noteArrival(const Race& race, int lane, const Input& input, Tick clock);
  /// The lane that this one, which has ended, has echoed.
  std::optional<int> originalOf(const Race& race, int lane);

 private:
  struct Watched {
    std::vector<Stretch> stretches;
    std::vector<Input> firstInputs;
    Tick stretchesTick = 0;  ///< How far the lane had come when they were made.
  };

  const Watched& watch(const Race& race, int lane);
  /// The same as `originalOf`, for an echo that moves each input a little.
  std::optional<int> leaderFollowedBy(const Race& race, int lane);
  bool cameLater(int lane, const Stretch& own, int rival, const Stretch& theirs,
                 bool rivalIsServers) const;

  /// By second first, so that a room's inputs of one moment share a cache line.
  std::size_t slotOf(Tick second, int lane) const { return second * lanes_.size() + lane; }

  std::vector<Watched> lanes_;
  /// For each second and lane: by how many ticks its latest input followed its stamp. Being the
  /// most, it cannot be lowered by sending other inputs early.
  std::vector<std::optional<std::int8_t>> lateness_;
};

}  // namespace arcade::server
