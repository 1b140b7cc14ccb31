#pragma once

#include "client/view/screens/coach/moment_screen.hpp"
#include "common/courses/coach/analysis.hpp"

namespace arcade::client {

/// For the screen after a rally: the moments that cost the most, each of which can be opened.
class CoachPanel {
 public:
  using Practise = MomentScreen::Practise;

  /// For two moments above each other. Side by side, in a wide box, they need half of it.
  static constexpr float kHeight = 104;

  /// The run may be assisted, or not have reached the finish.
  CoachPanel(Replay run, Practise practise);

  /// Call once on every frame from the finish on. It takes a few milliseconds, until it is ready.
  void think() { analysis_.advance(); }
  void show(Page& page, Rect box) const;

 private:
  Replay run_;
  Practise practise_;
  coach::Analysis analysis_;
};

}  // namespace arcade::client
