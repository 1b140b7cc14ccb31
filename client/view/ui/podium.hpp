#pragma once

#include <span>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

/// A place's number, on a medal for the first three.
void drawPlace(Canvas& canvas, Vec centre, float radius, std::int64_t place);
/// `at` is the middle of its foot.
void drawTrophy(Canvas& canvas, Vec at, float height);

struct PodiumStep {
  Racer racer;
  int place = 0;
  Text caption;
};

/// The first three of `steps`, or up to seven who share first place, with the winner in the middle,
/// standing at the foot of `room`.
void drawPodium(Surface& surface, Rect room, std::span<const PodiumStep> steps,
                float largestScale = 1);

}  // namespace arcade::client
