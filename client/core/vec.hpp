#pragma once

#include <cmath>
#include <numbers>

#include "common/sim/geometry.hpp"

namespace arcade::client {

/// In place of `std::exp2`, which a page lacks, and whose tables would add 3 KB to its download.
inline float twoToThe(float power) { return std::exp(power * std::numbers::ln2_v<float>); }

/// For showing things. The rules never see a float.
struct Vec {
  float x = 0;
  float y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::hypot(x, y); }
  bool operator==(const Vec&) const = default;
};

template <class Value>
constexpr Value mix(Value from, Value to, float amount) {
  return from + (to - from) * amount;
}

constexpr float pixels(Milli length) {
  return static_cast<float>(static_cast<double>(length) / 1000);
}
constexpr Vec pixels(Point point) { return {pixels(point.x), pixels(point.y)}; }

constexpr float secondsIn(Micros time) { return std::chrono::duration<float>(time).count(); }

/// Ticks with their fraction.
constexpr double ticksIn(Micros time) {
  return static_cast<double>(time.count()) * kTicksPerSecond / 1e6;
}

}  // namespace arcade::client
