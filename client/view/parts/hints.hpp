#pragma once

#include <span>

#include "client/view/games/game_art.hpp"

namespace arcade::client {

/// Keys and what they do, in one line in the middle of `row`. They shrink to fit it.
void drawHints(Canvas& canvas, Rect row, std::span<const GameArt::Hint> hints, float size);

}  // namespace arcade::client
