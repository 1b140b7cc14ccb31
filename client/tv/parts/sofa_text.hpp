#pragma once

#include "client/view/draw/canvas.hpp"

namespace arcade::client {

/// The least size of a name on a big screen. It is at least 3% of the screen's height, or 32 pixels
/// of 1080, also above the line that invites people to the couch.
inline constexpr float kSofaTextSize = 21;
inline constexpr float kNameTagHeight = 28;

/// As `Canvas::text`, but it is cut short where it would shrink below `kSofaTextSize`.
float drawName(Canvas& canvas, const Text& name, Vec at, TextStyle style);

float nameTagWidth(Canvas& canvas, const Text& name);
/// A name on a pill of its owner's colour.
void drawNameTag(Canvas& canvas, Vec centre, const Text& name, Color color);

}  // namespace arcade::client
