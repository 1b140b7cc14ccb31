#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/protocol/replay.hpp"

namespace arcade::test {

/// Every game in each of its modes.
inline std::vector<Course> everyCourse() {
  std::vector<Course> courses;
  for (const GameInfo* game : currentGames()) {
    for (const Mode mode : game->modes()) courses.push_back({findGame(game->id, mode), mode});
  }
  return courses;
}

/// As in `runner_sprint`.
inline std::string labelOf(const Course& course) {
  return std::string(course.game->id) + '_' + std::string(nameOf(course.mode));
}

inline Replay pilotedRun(const Course& course, Skill skill, Assist assist = Assist::None) {
  Replay replay{.course = course, .assist = assist};
  Lane lane = Lane(course).withAssist(assist);
  while (!lane.over()) {
    const std::vector<Input> inputs = lane.inputsBy({skill, ~course.seed});
    replay.inputs.insert(replay.inputs.end(), inputs.begin(), inputs.end());
    lane.step(inputs);
  }
  replay.score = lane.run().score;
  replay.ticks = lane.tick();
  replay.outcome = lane.run().outcome;
  return replay;
}

/// How long the pilot's runs last on the first `seeds` seeds, shortest first.
inline std::vector<Tick> runLengths(Course course, Skill skill, Seed seeds) {
  std::vector<Tick> lengths;
  for (course.seed = 0; course.seed < seeds; ++course.seed) {
    lengths.push_back(pilotedRun(course, skill).ticks);
  }
  std::ranges::sort(lengths);
  return lengths;
}

}  // namespace arcade::test
