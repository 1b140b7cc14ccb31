#pragma once

#include "client/view/screens/build_off/cursor.hpp"

namespace arcade::test {

/// Where a piece that is held low over this column would land, on a room's course.
inline Placement placementFor(const msg::Room& room, const std::string& piece, float column) {
  client::BuildSite site;
  site.follow(room);
  return client::Cursor{.holding = true, .at = {column, 1.5F}}.landing(site, {&piece, 1}).value();
}

}  // namespace arcade::test
