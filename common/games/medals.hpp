#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/games/lane.hpp"

namespace arcade {

enum class Medal : std::uint8_t { Champion, Gold, Silver, Bronze, None };

constexpr auto enumNames(Medal /*tag*/) {
  return std::to_array<std::string_view>({"champion", "gold", "silver", "bronze", "none"});
}

/// The times to beat on one rally course.
struct MedalTimes {
  /// By medal, each later than the last. A seed's course has no champion, and zero for it.
  std::array<Tick, 4> ticks{};

  Tick of(Medal medal) const { return ticks.at(static_cast<std::size_t>(medal)); }
  Medal medalFor(Tick finishTick) const;
};

/// Works out a seed's medal times: those of the hard, the medium and the easy autopilot. That takes
/// nine runs, which is too much for one frame, so it is done a part at a time.
class MedalTrial {
 public:
  explicit MedalTrial(const Course& course) : course_(course), start_(course) {}

  const Course& course() const { return course_; }
  /// Runs the autopilots for at most this many ticks. Returns the times once they are known.
  std::optional<MedalTimes> advance(Tick ticks);
  /// The autopilot whose run set the time for gold, silver or bronze. Only once the times are
  /// known.
  Pilot pilotFor(Medal medal) const;

 private:
  static constexpr std::size_t kRunsPerMedal = 3;

  Pilot pilotOf(std::size_t run) const;
  /// Of a medal's runs, so that one unlucky crash does not give the medal away.
  std::size_t middleRun(std::size_t medal) const;
  MedalTimes times() const;

  Course course_;
  Lane start_;
  Lane lane_ = start_;
  std::array<Tick, 3 * kRunsPerMedal> finishTicks_{};
  std::size_t runsDone_ = 0;
};

}  // namespace arcade
