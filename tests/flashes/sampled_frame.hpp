#pragma once

#include <vector>

#include "client/view/draw/canvas.hpp"

namespace arcade::test {

/// A frame's colours at the points of a coarse grid. Drawing all of its pixels would take too long.
class SampledFrame {
 public:
  static constexpr int kSide = 36;

  explicit SampledFrame(const client::Mesh& mesh);

  /// Row by row.
  const std::vector<client::Color>& colors() const { return colors_; }

 private:
  using Vertex = client::Mesh::Vertex;

  void paint(const Vertex& a, const Vertex& b, const Vertex& c, client::Rect clip);

  client::Vec pitchPx_;
  std::vector<client::Color> colors_;
};

}  // namespace arcade::test
