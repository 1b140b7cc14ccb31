#pragma once

#include <cstdint>

#include "client/view/draw/canvas.hpp"

// What a critter wears, drawn around a body that fills the square from -32 to 32.

namespace arcade::client {

/// The first eight go with the seats, and the others are won on the tour.
enum class Hat : std::uint8_t {
  Sprout,
  Ears,
  Cap,
  Propeller,
  Horns,
  TopHat,
  Crest,
  Bow,
  Flower,
  Party,
  Antennae,
  Headphones,
  Chef,
  Wizard,
  Halo,
  Crown
};
inline constexpr unsigned kSeatHats = 8;

enum class Trail : std::uint8_t { None, Bubbles, Leaves, Stars, Rainbow };

void drawHatBehind(Canvas& canvas, Hat hat, Color color, float seconds);
void drawHatInFront(Canvas& canvas, Hat hat, float seconds);
/// `back` is of length 1.
void drawWornTrail(Canvas& canvas, Trail trail, Vec back, float seconds);

}  // namespace arcade::client
