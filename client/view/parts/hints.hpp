#pragma once

#include <span>

#include "client/view/games/game_art.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Keys and what they do, in one line in the middle of `row`. They shrink to fit it.
void drawHints(Page& page, Rect row, std::span<const GameArt::Hint> hints, float size);

}  // namespace arcade::client
