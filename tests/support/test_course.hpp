#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/games/rally/track.hpp"
#include "tests/support/stepping.hpp"

namespace arcade::test {

/// A rally on a course that repeats one picture, so that a test meets only what it has drawn.
template <class State>
class TestCourse {
 public:
  /// Rows are filled up on the right with their last tile, if that is ground, or else with spaces.
  TestCourse(std::initializer_list<std::string_view> rows) {
    const auto width = static_cast<std::size_t>(State::kGrid.pictureWidth());
    for (const std::string_view row : rows) {
      const bool ground = State::kInfo.id == "runner" && row.ends_with('#');
      picture_ +=
          '|' + std::string(row) + std::string(width - row.size(), ground ? '#' : ' ') + "|\n";
    }
    for (int act = 1; act <= rally::kActs; ++act) {
      sections_.push_back({"", act, rally::Role::Lesson, picture_});
      sections_.insert(sections_.end(), State::kGrid.testsPerAct,
                       {"", act, rally::Role::Test, picture_});
    }
    sections_.push_back({"", rally::kActs, rally::Role::Finale, picture_});
    for (Seed seed = 0; seed == 0 || state.track[0].secondVariant(); ++seed)
      state.track = rally::Track(State::kGrid, sections_, {.seed = seed, .mode = Mode::Rally});
  }
  TestCourse(const TestCourse&) = delete;
  TestCourse& operator=(const TestCourse&) = delete;

  /// Steps until the player has come this far.
  void runTo(int progressPx, Controls controls = {}) {
    while (state.progress() < px(progressPx)) run(1, controls);
  }
  void run(Tick ticks, Controls controls = {}) {
    for (; ticks > 0; --ticks) {
      step(state, controls);
      cues_.push_back(state.run);
    }
  }
  /// On how many ticks that has happened so far.
  long count(Cue cue) const {
    return std::ranges::count_if(cues_, [cue](const Run& run) { return run.cued(cue); });
  }

  State state = started<State>(Mode::Rally);

 private:
  std::string picture_ = "\n";
  std::vector<rally::Section> sections_;
  std::vector<Run> cues_;
};

}  // namespace arcade::test
