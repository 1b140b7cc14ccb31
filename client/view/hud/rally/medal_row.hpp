#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Gold has three pips, silver two and bronze one, so that colour is not all that tells them apart.
void drawMedal(Canvas& canvas, Vec centre, float radius, Medal medal);
/// As in "Gold medal".
Text medalText(Medal medal);
/// The one to try for after `held`. None after the best that the course has.
Medal nextMedalOn(const MedalTimes& times, Medal held);
void drawMedalTimes(Canvas& canvas, Rect row, const MedalTimes& times);
/// The times to beat on a course, once they are known.
void showMedalTimes(Page& page, Rect row, const Course& course);

}  // namespace arcade::client
