#pragma once

#include "client/view/games/rally_layout.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// One of the things that a player does in a rally.
enum class RallyControl : std::uint8_t { Action, Duck, Boost, Steer };

constexpr auto enumNames(RallyControl /*tag*/) {
  return std::to_array<std::string_view>({"action", "duck", "boost", "steer"});
}

/// The boost meter, and on a touch screen the pads around it. `Pad` reads their presses.
void showThumbPads(Page& page, const RallyLayout& layout, const GameInfo& game, const Lane& lane,
                   std::optional<RallyControl> highlighted);

}  // namespace arcade::client
