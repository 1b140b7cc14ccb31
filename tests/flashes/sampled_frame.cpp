#include "tests/flashes/sampled_frame.hpp"

namespace arcade::test {
namespace {

using namespace client;

float cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

/// The first index of the grid at or after this position.
int indexFrom(float positionPx, float pitchPx) {
  return static_cast<int>(
      std::clamp<float>(std::ceil(positionPx / pitchPx - 0.5F), 0, SampledFrame::kSide));
}

/// What the renderer's fragment shader works out, but with a letter as an even tint over its box.
float coverageOf(const Mesh::Vertex& shape, Vec local) {
  if (shape.softness < 0) return 0.5F;
  const float x = std::abs(local.x) - shape.halfSize.x + shape.radius;
  const float y = std::abs(local.y) - shape.halfSize.y + shape.radius;
  float outside = (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - shape.radius;
  if (shape.stroke > 0) outside = std::max(outside, -outside - shape.stroke);
  const float inside = saturate(0.5F - outside / shape.softness);
  return inside * inside * (3 - 2 * inside);
}

}  // namespace

SampledFrame::SampledFrame(const Mesh& mesh)
    : pitchPx_(mesh.size * (1.0F / kSide)), colors_(std::size_t{kSide} * kSide, palette::kNight) {
  auto batch = mesh.batches.begin();
  for (std::size_t first = 0; first < mesh.vertices.size(); first += 4) {
    if (batch + 1 != mesh.batches.end() && batch[1].firstVertex == first) ++batch;
    const Vertex* quad = &mesh.vertices[first];
    paint(quad[0], quad[1], quad[2], batch->clip);
    paint(quad[0], quad[2], quad[3], batch->clip);
  }
}

void SampledFrame::paint(const Vertex& a, const Vertex& b, const Vertex& c, Rect clip) {
  const auto [left, right] = std::minmax({a.position.x, b.position.x, c.position.x});
  const int firstColumn = indexFrom(std::max(left, clip.x), pitchPx_.x);
  const int endColumn = indexFrom(std::min(right, clip.right()), pitchPx_.x);
  const Vec toB = b.position - a.position;
  const Vec toC = c.position - a.position;
  const float area = cross(toB, toC);
  if (firstColumn >= endColumn || area == 0) return;

  const auto [top, bottom] = std::minmax({a.position.y, b.position.y, c.position.y});
  const int endRow = indexFrom(std::min(bottom, clip.bottom()), pitchPx_.y);
  for (int row = indexFrom(std::max(top, clip.y), pitchPx_.y); row < endRow; ++row) {
    for (int column = firstColumn; column < endColumn; ++column) {
      const Vec toPoint = Vec{(static_cast<float>(column) + 0.5F) * pitchPx_.x,
                              (static_cast<float>(row) + 0.5F) * pitchPx_.y} -
                          a.position;
      const float ofB = cross(toPoint, toC) / area;
      const float ofC = cross(toB, toPoint) / area;
      const float ofA = 1 - ofB - ofC;
      if (ofA < 0 || ofB < 0 || ofC < 0) continue;
      const auto channel = [&](std::size_t index) {
        return (ofA * a.color[index] + ofB * b.color[index] + ofC * c.color[index]) / 255;
      };
      Color& color = colors_[row * kSide + column];
      color =
          color.towards({channel(0), channel(1), channel(2)},
                        channel(3) * coverageOf(a, a.local * ofA + b.local * ofB + c.local * ofC));
    }
  }
}

}  // namespace arcade::test
