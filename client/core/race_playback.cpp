#include "client/core/race_playback.hpp"

#include <algorithm>

namespace arcade::client {

void RacePlayback::add(Racer racer, Replay run) {
  ticks_ = std::max(ticks_, run.ticks);
  runs_.emplace_back(std::move(racer), Playback(std::move(run)));
}

RaceView RacePlayback::viewAt(double clock) {
  RaceView race{.course = runs_.front().second.replay().course, .clock = clock};
  std::vector<Lane> lanes;
  for (auto& [racer, playback] : runs_) {
    playback.seek(clock);
    playback.addAttacks(race.attacks, static_cast<int>(race.lanes.size()));
    race.lanes.push_back(playback.view(racer));
    lanes.push_back(playback.present());
  }
  race.standings = standingsOf(lanes);
  return race;
}

}  // namespace arcade::client
