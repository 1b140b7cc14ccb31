#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "client/view/games/game_art.hpp"
#include "client/view/ui/page.hpp"

// What is drawn over a race.

namespace arcade::client {

/// Stands in for Esc under a finger.
Rect menuButtonRect(const Page& page);
/// The top left corner, where the standings or a caption go.
Rect captionRect(const Page& page, float height);

/// The score or the sprint's clock, and the progress bar.
void drawReadings(Page& page, const RaceView& race, int focusLane);
/// The readings, and the countdown with the controls, and a touch screen's menu button.
void drawHud(Page& page, const RaceView& race, int focusLane);
/// Returns a lane whose row was clicked.
std::optional<int> showStandings(Page& page, const RaceView& race, int focusLane);
/// A strip at the bottom that says what is going on, and which keys apply.
void drawBanner(Page& page, std::string_view text, std::span<const GameArt::Hint> hints);
/// Dims the race under a panel, and returns the panel's inside below its title.
Rect drawDialog(Page& page, std::string_view title, float height);

}  // namespace arcade::client
