#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/games/lane.hpp"

namespace arcade {

enum class Medal : std::uint8_t { Gold, Silver, Bronze, None };

/// The times to beat on one rally course: those of the hard, the medium and the easy autopilot.
struct MedalTimes {
  std::array<Tick, 3> ticks{};  ///< For gold, silver and bronze. Each is later than the last.

  Medal medalFor(Tick finishTick) const;
};

/// Works out a course's medal times. That takes nine runs of the autopilots, which is too much for
/// one frame, so it is done a part at a time.
class MedalTrial {
 public:
  explicit MedalTrial(const Course& course) : course_(course), start_(course) {}

  const Course& course() const { return course_; }
  /// Runs the autopilots for at most this many ticks. Returns the times once they are known.
  std::optional<MedalTimes> advance(Tick ticks);

 private:
  static constexpr std::size_t kRunsPerMedal = 3;

  MedalTimes times() const;

  Course course_;
  Lane start_;
  Lane lane_ = start_;
  std::array<std::array<Tick, kRunsPerMedal>, 3> finishTicks_{};
  std::size_t runsDone_ = 0;
};

}  // namespace arcade
