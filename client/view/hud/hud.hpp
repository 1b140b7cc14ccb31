#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "client/view/hud/hud_layout.hpp"
#include "client/view/parts/page.hpp"

// What is drawn over a race.

namespace arcade::client {

/// The id and name of a touch screen's button that does what Esc does on a keyboard.
inline constexpr const char* kMenuButton = "Menu";
/// The id of the one that does what R does.
inline constexpr const char* kRetryButton = "Retry";

void showRetryButton(Page& page, Rect rect);
/// For a lone run, in place of the standings: what it is, and its keys.
void showRunCaption(Page& page, Rect box, const Text& title, bool pauses,
                    Color color = palette::kText);
/// A few words where a notice would go, unless there is one.
void showStatusPill(Page& page, const Text& text);

/// The score or the clock, a progress bar if the mode has a finish line, and the menu button if
/// the layout has one. It also moves the page's notices to their place in the layout.
void showReadings(Page& page, const HudLayout& layout, const RaceView& race, int focusLane);

/// A lane's score or time, or else how much of the course it has done.
Text liveResult(const RaceView& race, const Standing& standing);
float standingsHeight(const Page& page, const RaceView& race);
/// Returns a lane whose row was clicked.
std::optional<int> showStandings(Page& page, Rect box, const RaceView& race, int focusLane);

/// Says what is going on, and which keys apply, unless a notice needs the place.
void showBanner(Page& page, const Text& text, std::span<const GameArt::Hint> hints);

}  // namespace arcade::client
