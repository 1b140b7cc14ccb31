#pragma once

#include <cstdint>
#include <optional>

#include "client/view/draw/canvas.hpp"
#include "common/protocol/messages.hpp"

// The one character of every game. A seat decides its colour and its hat, so that players differ
// in outline as well as in hue. A look may replace them. A bot has a visor, and a racer with an
// assist wears a swim ring.

namespace arcade::client {

enum class Mood : std::uint8_t { Calm, Eager, Happy, Dizzy };

struct Pose {
  Mood mood = Mood::Calm;
  float seconds = 0;            ///< For blinking, and for whatever on the hat moves.
  Vec gaze{0.6F, 0};            ///< Where it faces; each part from -1 to 1.
  float stretch = 0;            ///< Above zero is taller and thinner.
  float tilt = 0;               ///< Clockwise, in radians.
  float roundness = 0.7F;       ///< 1 is a ball.
  std::optional<float> stride;  ///< Where the feet are in their cycle, in radians; or no feet.
  Vec back{-1, 0};              ///< Where its trail goes.
};

Color colorOf(const Racer& racer);

/// The body fills a square of `size` around `centre`; the hat stands above it.
void drawCritter(Canvas& canvas, const Racer& racer, Vec centre, float size, const Pose& pose = {});

}  // namespace arcade::client
