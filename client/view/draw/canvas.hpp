#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "client/view/draw/font.hpp"
#include "client/view/draw/shapes.hpp"
#include "common/text/translator.hpp"

namespace arcade::client {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  float size = 18;
  Color color = palette::kText;
  Align align = Align::Left;
  float maxWidth = 1e6F;  ///< Longer text shrinks a little, and is then cut short.
  bool shadow = false;    ///< For text over a scene.
};

/// One frame's triangles. Every shape is a rounded box whose edge the shader works out, so all of
/// them are smooth at any size and share one draw call per clip.
struct Mesh {
  /// Values of a vertex's `softness` that have it drawn from one of the font's atlases.
  static constexpr float kGlyph = -1;
  static constexpr float kRun = -2;

  struct Vertex {
    Vec position;  ///< In display pixels.
    Vec local;     ///< From the shape's centre, or in an atlas for text.
    Vec halfSize;
    float radius = 0;
    float softness = 0;  ///< The width of the edge.
    float stroke = 0;    ///< Zero for a filled shape.
    std::array<std::uint8_t, 4> color{};
  };
  struct Batch {
    Rect clip;
    std::size_t firstVertex = 0;
  };

  Vec size;
  std::vector<Vertex> vertices;  ///< Four to a quad.
  std::vector<Batch> batches;
};

/// Draws into a mesh, and knows nothing of OpenGL. Even small values are passed by reference, since
/// WebAssembly would copy them at every call, which makes the download larger.
class Canvas {
  struct State {
    Vec origin;
    Vec xAxis{1, 0};
    Vec yAxis{0, 1};
    float opacity = 1;
    Rect clip;
  };

 public:
  /// Undoes the transforms, fades and clips that were made during its life.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Canvas& canvas) : canvas_(&canvas), saved_(canvas.state_) {}
    ~Scope() { canvas_->state_ = saved_; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Canvas* canvas_;
    State saved_;
  };

  /// Both must outlive it.
  Canvas(Font& font, const Translator& translator) : font_(&font), translator_(&translator) {}

  void begin(const Vec& sizePx);
  const Mesh& mesh() const { return mesh_; }

  void translate(const Vec& by) { state_.origin = toDisplay(by); }
  void scale(float by) { scale({by, by}); }
  void scale(const Vec& by);
  /// Clockwise.
  void rotate(float radians);
  void fade(float opacity) { state_.opacity *= opacity; }
  /// Not under a rotation.
  void clip(const Rect& rect);

  /// With hard edges, so that neighbours meet without a seam. For backdrops.
  void fill(const Rect& rect, const Paint& paint);
  void box(const Rect& rect, const Paint& paint, float radius = 0) {
    shape(rect, paint, radius, 0, 0);
  }
  /// Drawn inside `rect`.
  void outline(const Rect& rect, const Paint& paint, float radius, float thickness) {
    shape(rect, paint, radius, 0, thickness);
  }
  void blur(const Rect& rect, const Color& color, float radius, float softness) {
    shape(rect, color, radius, softness, 0);
  }
  void circle(const Vec& centre, float radius, const Paint& paint) {
    box(around(centre, 2 * radius, 2 * radius), paint, radius);
  }
  void ring(const Vec& centre, float radius, float thickness, const Paint& paint) {
    outline(around(centre, 2 * radius, 2 * radius), paint, radius, thickness);
  }
  /// Fades from `color` at the centre to nothing at `radius`.
  void glow(const Vec& centre, float radius, const Color& color) {
    blur(around(centre, radius, radius), color, radius / 2, radius);
  }
  void ellipse(const Vec& centre, const Vec& radii, const Paint& paint);
  /// With round ends.
  void line(const Vec& from, const Vec& to, float thickness, const Color& color);
  /// Convex, in either winding.
  void polygon(std::span<const Vec> corners, const Color& color);
  void polygon(std::initializer_list<Vec> corners, const Color& color) {
    polygon({corners.begin(), corners.size()}, color);
  }
  /// Fills from a line that runs left to right, down to `floorY`. The gradient starts at `peakY`.
  void ridge(std::span<const Vec> crest, float peakY, float floorY, const Paint& paint);

  /// `at.y` is the middle of a capital letter. Returns the width.
  float text(const Text& text, const Vec& at, const TextStyle& style);
  float measure(const Text& text, float size) { return font_->widthInEms(wordsOf(text)) * size; }
  std::string wordsOf(const Text& text) const { return (*translator_)(text); }
  Font& font() { return *font_; }
  /// Is told each line of text that is drawn, and whether it had to be cut short.
  using TextObserver = std::function<void(const std::string& words, bool cut)>;
  void observe(TextObserver observer) { observer_ = std::move(observer); }

 private:
  Vec toDisplay(const Vec& point) const {
    return state_.origin + state_.xAxis * point.x + state_.yAxis * point.y;
  }
  /// Display pixels to a unit.
  float density() const {
    return std::max((state_.xAxis.length() + state_.yAxis.length()) / 2, 1e-4F);
  }
  Mesh::Vertex flat(const Vec& point, const Color& color) const;
  void shape(const Rect& rect, const Paint& paint, float radius, float softness, float stroke);
  void quad(const std::array<Mesh::Vertex, 4>& corners);
  void pieces(std::span<const Font::Piece> pieces, Vec pen, float size, const Color& color,
              std::optional<Color> shadow = {});

  Font* font_;
  const Translator* translator_;
  Mesh mesh_;
  State state_;
  TextObserver observer_;
};

}  // namespace arcade::client
