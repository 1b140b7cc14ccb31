#include "tests/flashes/flash_meter.hpp"

#include <set>
#include <sstream>

namespace arcade::test {
namespace {

using namespace client;

constexpr int kSide = SampledFrame::kSide;
constexpr int kField = kSide / 3;
constexpr float kSpeckPx = 6;

/// From sRGB to the amount of light.
float lightOf(float channel) {
  static const auto kLight = [] {
    std::array<float, 256> light{};
    for (std::size_t byte = 0; byte < light.size(); ++byte) {
      const float value = static_cast<float>(byte) / 255;
      light.at(byte) =
          value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
    return light;
  }();
  return kLight.at(static_cast<std::size_t>(channel * 255.49F));
}

/// The most of these points that any field holds.
int mostInOneField(const std::vector<int>& points) {
  std::array<std::array<int, kSide>, kSide> inFieldFrom{};
  int most = 0;
  for (const int point : points) {
    for (int top = std::max(point / kSide - kField + 1, 0); top <= point / kSide; ++top) {
      for (int left = std::max(point % kSide - kField + 1, 0); left <= point % kSide; ++left)
        most = std::max(most, ++inFieldFrom[top][left]);
    }
  }
  return most;
}

/// In hundredths, since a size that is worked out from two positions wavers in its last bits.
float roundedSize(float halfSize) { return std::round(200 * halfSize) / 100; }

}  // namespace

bool TurnCounter::flashesWith(Level level, float step, Tick now) {
  if (!extreme_) extreme_ = level;
  const float change = level.value - extreme_->value;
  if (change * direction_ > 0) {
    extreme_ = level;
  } else if (std::abs(change) >= step && (level.counts || extreme_->counts)) {
    extreme_ = level;
    direction_ = change;
    turnTicks_.at(turns_++ % kTooManyTurns) = now;
  }
  return turns_ >= kTooManyTurns && now - turnTicks_.at(turns_ % kTooManyTurns) < kTicksPerSecond;
}

bool TurnCounter::hasJustTurned(bool upwards, Tick now) const {
  return turns_ > 0 && (direction_ > 0) == upwards &&
         now - turnTicks_.at((turns_ - 1) % kTooManyTurns) <= 1;
}

FlashMeter::Reading FlashMeter::watch(const Mesh& mesh) {
  ++now_;
  const SampledFrame frame(mesh);
  std::vector<int> general;
  std::vector<int> red;
  for (int point = 0; const Color& color : frame.colors()) {
    const float r = lightOf(color.r);
    const float g = lightOf(color.g);
    const float b = lightOf(color.b);
    const float luminance = 0.2126F * r + 0.7152F * g + 0.0722F * b;
    if (luminance_[point].flashesWith({luminance, luminance < 0.8F}, 0.1F, now_))
      general.push_back(point);
    if (red_[point].flashesWith({320 * std::max(r - g - b, 0.0F), r > 0 && r >= 0.8F * (r + g + b)},
                                20, now_))
      red.push_back(point);
    ++point;
  }
  return {worstShareOf(general, luminance_), worstShareOf(red, red_), findBlinking(mesh)};
}

float FlashMeter::worstShareOf(const std::vector<int>& flashing,
                               const std::vector<TurnCounter>& turns) const {
  int most = 0;
  for (const bool upwards : {false, true}) {
    std::vector<int> inStep = flashing;
    std::erase_if(inStep, [&](int point) { return !turns[point].hasJustTurned(upwards, now_); });
    most = std::max(most, mostInOneField(inStep));
  }
  return static_cast<float>(most) / (kField * kField);
}

void FlashMeter::followShapes(const Mesh& mesh) {
  std::set<int> colorsOfNewShapes;
  for (std::size_t first = 0; first < mesh.vertices.size(); first += 4) {
    const Mesh::Vertex& corner = mesh.vertices[first];
    // The strips of a hill have no size, and their colours come and go with its height.
    if (corner.softness == 1 && corner.halfSize == Vec{1, 1}) continue;
    // Sparks and bullets look alike, so one after another would be taken for one that blinks.
    if (2 * std::min(corner.halfSize.x, corner.halfSize.y) < kSpeckPx) continue;
    const auto [r, g, b, a] = corner.color;
    const Look look{(r * 256 + g) * 256 + b, roundedSize(corner.halfSize.x),
                    roundedSize(corner.halfSize.y)};
    Shape& shape = shapes_[look];
    if (std::exchange(shape.seenAt, now_) < now_ - 1) colorsOfNewShapes.insert(look.rgb);
    shape.opacity = std::max(shape.opacity, static_cast<float>(a) / 255);
    shape.atPx = mix(corner.position, mesh.vertices[first + 2].position, 0.5F);
  }
  std::erase_if(shapes_, [&](const auto& entry) {
    const Tick ticksAway = now_ - entry.second.seenAt;
    const bool onlyResized = ticksAway == 1 && colorsOfNewShapes.contains(entry.first.rgb);
    return onlyResized || ticksAway > kTicksPerSecond / 3;
  });
}

std::string FlashMeter::findBlinking(const Mesh& mesh) {
  constexpr float kOpacityStep = 0.3F;
  followShapes(mesh);
  const Rect screen{0, 0, mesh.size.x, mesh.size.y};
  std::string found;
  for (auto& [look, shape] : shapes_) {
    const bool blinks =
        shape.turns.flashesWith({std::exchange(shape.opacity, 0)}, kOpacityStep, now_);
    if (!blinks || !screen.contains(shape.atPx)) continue;
    std::ostringstream words;
    words << look.width << " by " << look.height << " at " << shape.atPx.x << ", " << shape.atPx.y
          << " in 0x" << std::hex << look.rgb;
    found = words.str();
  }
  return found;
}

}  // namespace arcade::test
