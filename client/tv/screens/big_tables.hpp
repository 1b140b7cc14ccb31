#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/podium.hpp"

// What the screens after a race have in common.

namespace arcade::client {

/// How long ago a screen was first drawn.
class ShownTime {
 public:
  /// Call once a frame. True on the first.
  bool advance(const Page& page) {
    const bool first = !since_;
    if (first) since_ = page.app.now();
    seconds_ = secondsIn(page.app.now() - *since_);
    return first;
  }
  float seconds() const { return seconds_; }

 private:
  std::optional<Micros> since_;
  float seconds_ = 0;
};

/// The screen's heading, and the way to join beside it, from the top of `area`.
void showBigHeading(Page& page, Rect& area, const Text& heading, Color color = palette::kText);

/// The room's vote, if it has one, from the bottom of `area`.
void showVote(Page& page, Rect& area);

/// The table of a cup or a build-off. If `counts`, the latest points are first counted up in the
/// order from before them.
void showBigTable(Page& page, Rect area, const CupTables& tables, float seconds, bool counts);

/// The steps have their names only if those are large enough to be read.
void drawBigPodium(Page& page, Rect room, std::vector<PodiumStep> steps);

}  // namespace arcade::client
