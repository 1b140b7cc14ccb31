#pragma once

#include <vector>

#include "client/view/screens/build_off/build_site.hpp"

namespace arcade::client {

/// Whether the game is played along the ground. Where a piece may hang from the top, it is not.
bool isGrounded(const BuildSite& site);

/// A whole course in `area`, wrapped like text into the number of rows that shows it largest. Sky
/// that no piece and no way reaches is left out.
std::vector<SiteView> wrapCourse(Rect area, const BuildSite& site);

/// Draws a row without the small print that large tiles have, which a sofa cannot read. While it
/// lives, the canvas is scaled to fit `view`.
class UnlabelledRow {
 public:
  UnlabelledRow(Canvas& canvas, const SiteView& row);
  const SiteView& view() const { return view_; }

 private:
  Canvas::Scope scope_;
  SiteView view_;
};

/// The course and its way, with a figure that runs along that.
void drawCourseRow(Page& page, const BuildSite& site, const SiteView& row, float seconds);
/// All of its rows.
void showWholeCourse(Page& page, Rect area, const BuildSite& site, float seconds);

}  // namespace arcade::client
