#pragma once

#include "client/core/practice.hpp"
#include "client/view/race/arena.hpp"
#include "client/view/race/pad.hpp"

namespace arcade::client {

/// Runs with no server, one after another.
class PracticeScreen {
 public:
  PracticeScreen(AppState& app, const PracticePlan& plan);

  bool playing() const { return !paused_ && !practice_.present().over(); }
  void control(Page& page, const InputFrame& input);
  void show(Page& page);

 private:
  void showDialog(Page& page);
  void restart(AppState& app);

  PracticePlan plan_;
  Practice practice_;
  Arena arena_;
  Pad pad_;
  bool paused_ = false;
  Micros overFor_{};
  std::optional<Lane> best_;
};

}  // namespace arcade::client
