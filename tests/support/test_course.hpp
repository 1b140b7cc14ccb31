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
  TestCourse(std::initializer_list<std::string_view> rows, const GameInfo& rules = State::kInfo,
             Assist assist = Assist::None)
      : state(Lane({&rules, Mode::Rally, 1}).withAssist(assist).as<State>()) {
    std::string picture = "\n";
    const auto width = static_cast<std::size_t>(State::kGrid.pictureWidth());
    for (const std::string_view row : rows) {
      const bool ground = State::kInfo.id == "runner" && row.ends_with('#');
      picture +=
          '|' + std::string(row) + std::string(width - row.size(), ground ? '#' : ' ') + "|\n";
    }
    rally::Layout layout = state.track.layout();
    layout.slices.clear();
    while (std::ssize(layout.slices) < State::kGrid.sliceAt(layout.length)) layout.append(picture);
    state.track = rally::Track(std::make_shared<rally::Layout>(std::move(layout)));
  }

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

  State state;

 private:
  std::vector<Run> cues_;
};

}  // namespace arcade::test
