#pragma once

#include <string>

#include "client/core/race_playback.hpp"

namespace arcade::test {

/// A race of autopilots, who are hard, medium and easy in turn, and count as people.
inline client::RacePlayback pilotedRace(const Course& course, int racers) {
  constexpr std::array kSkills{Skill::Hard, Skill::Medium, Skill::Easy};
  client::RacePlayback race;
  for (int seat = 0; seat < racers; ++seat) {
    const Pilot pilot{kSkills.at(seat % 3), course.seed * 1000 + static_cast<Seed>(seat)};
    Replay run{.course = course};
    Lane lane(course);
    while (!lane.over() && lane.tick() < rally::kLimitTicks) {
      const std::vector<Input> inputs = lane.inputsBy(pilot);
      run.inputs.insert(run.inputs.end(), inputs.begin(), inputs.end());
      lane.step(inputs);
    }
    run.ticks = lane.tick();
    const std::string name = "Racer" + std::to_string(seat);
    race.add({name, name, seat}, std::move(run));
  }
  return race;
}

}  // namespace arcade::test
