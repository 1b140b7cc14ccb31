#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// One game's courses, on a trail that climbs through a hillside for each grade. The player stands
/// by `chosen`. Each course is a button with its id. Returns the one that is activated, or null.
const TourCourse* showTourMap(Page& page, Rect area, const TourCourse& chosen);

/// The player's medal on a course, or the empty place for it.
void drawMedalPlace(Page& page, Vec centre, float radius, const TourCourse& course);

/// As in "Your best: 0:31.20 · Only on this device".
Text bestText(const std::optional<CourseBest>& best);

}  // namespace arcade::client
