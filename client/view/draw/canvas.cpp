#include "client/view/draw/canvas.hpp"

#include <cmath>

namespace arcade::client {
namespace {

std::array<Vec, 4> cornersOf(const Rect& rect) {
  return {{{rect.x, rect.y},
           {rect.right(), rect.y},
           {rect.right(), rect.bottom()},
           {rect.x, rect.bottom()}}};
}

/// Large sizes go in steps, so that text that grows does not fill the atlas.
int atlasSizeFor(float sizePx) {
  constexpr float kExactUpTo = 64;
  constexpr float kLargest = 320;
  if (sizePx <= kExactUpTo) return std::max(static_cast<int>(std::lround(sizePx)), 1);
  const float step = std::ceil(4 * std::log2(sizePx)) / 4;
  return static_cast<int>(std::lround(std::min(twoToThe(step), kLargest)));
}

}  // namespace

void Canvas::begin(const Vec& sizePx) {
  font_->beginFrame(translator_->language().tag);
  mesh_.size = sizePx;
  mesh_.vertices.clear();
  mesh_.batches.clear();
  state_ = {.clip = {0, 0, sizePx.x, sizePx.y}};
}

void Canvas::scale(const Vec& by) {
  state_.xAxis = state_.xAxis * by.x;
  state_.yAxis = state_.yAxis * by.y;
}

void Canvas::rotate(float radians) {
  const Vec x = state_.xAxis;
  const Vec y = state_.yAxis;
  state_.xAxis = x * std::cos(radians) + y * std::sin(radians);
  state_.yAxis = y * std::cos(radians) - x * std::sin(radians);
}

void Canvas::clip(const Rect& rect) {
  const Vec from = toDisplay({rect.x, rect.y});
  const Vec to = toDisplay({rect.right(), rect.bottom()});
  const Rect old = state_.clip;
  const float x = std::max(old.x, std::round(from.x));
  const float y = std::max(old.y, std::round(from.y));
  state_.clip = {x, y, std::max(std::min(old.right(), std::round(to.x)) - x, 0.0F),
                 std::max(std::min(old.bottom(), std::round(to.y)) - y, 0.0F)};
}

Mesh::Vertex Canvas::flat(const Vec& point, const Color& color) const {
  const auto byte = [](float channel) {
    return static_cast<std::uint8_t>(saturate(channel) * 255.49F);
  };
  return {.position = toDisplay(point),
          .halfSize = {1, 1},
          .softness = 1,
          .color = {byte(color.r), byte(color.g), byte(color.b), byte(color.a * state_.opacity)}};
}

void Canvas::quad(const std::array<Mesh::Vertex, 4>& corners) {
  if (mesh_.batches.empty() || mesh_.batches.back().clip != state_.clip) {
    mesh_.batches.push_back({state_.clip, mesh_.vertices.size()});
  }
  mesh_.vertices.insert(mesh_.vertices.end(), corners.begin(), corners.end());
}

void Canvas::fill(const Rect& rect, const Paint& paint) {
  const auto at = cornersOf(rect);
  quad({flat(at[0], paint.top), flat(at[1], paint.top), flat(at[2], paint.bottom),
        flat(at[3], paint.bottom)});
}

void Canvas::shape(const Rect& rect, const Paint& paint, float radius, float softness,
                   float stroke) {
  if (rect.w <= 0 || rect.h <= 0) return;
  softness = std::max(softness, 1.4F / density());
  const auto at = cornersOf(rect.inset(-softness / 2));
  std::array<Mesh::Vertex, 4> corners;
  for (std::size_t index = 0; index < 4; ++index) {
    Mesh::Vertex& corner = corners.at(index) =
        flat(at.at(index), index < 2 ? paint.top : paint.bottom);
    corner.local = at.at(index) - rect.centre();
    corner.halfSize = {rect.w / 2, rect.h / 2};
    corner.radius = std::min({radius, rect.w / 2, rect.h / 2});
    corner.softness = softness;
    corner.stroke = stroke;
  }
  quad(corners);
}

void Canvas::ellipse(const Vec& centre, const Vec& radii, const Paint& paint) {
  const Scope scope(*this);
  translate(centre);
  scale(radii);
  circle({}, 1, paint);
}

void Canvas::line(const Vec& from, const Vec& to, float thickness, const Color& color) {
  const Scope scope(*this);
  translate(mix(from, to, 0.5F));
  rotate(std::atan2(to.y - from.y, to.x - from.x));
  box(around({}, (to - from).length() + thickness, thickness), color, thickness / 2);
}

void Canvas::polygon(std::span<const Vec> corners, const Color& color) {
  Vec centre;
  for (const Vec corner : corners)
    centre = centre + corner * (1 / static_cast<float>(corners.size()));
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec a = corners[index];
    const Vec b = corners[(index + 1) % corners.size()];
    quad({flat(centre, color), flat(a, color), flat(b, color), flat(centre, color)});
    // A fringe one pixel wide smooths the edge.
    Vec out = Vec{b.y - a.y, a.x - b.x} * (1 / std::max((b - a).length() * density(), 1e-4F));
    if (out.x * (a.x - centre.x) + out.y * (a.y - centre.y) < 0) out = out * -1;
    quad({flat(a, color), flat(a + out, color.alpha(0)), flat(b + out, color.alpha(0)),
          flat(b, color)});
  }
}

void Canvas::ridge(std::span<const Vec> crest, float peakY, float floorY, const Paint& paint) {
  const auto colorAt = [&](Vec point) {
    return paint.top.towards(paint.bottom, saturate((point.y - peakY) / (floorY - peakY)));
  };
  for (std::size_t index = 1; index < crest.size(); ++index) {
    const Vec a = crest[index - 1];
    const Vec b = crest[index];
    quad({flat(a, colorAt(a)), flat(b, colorAt(b)), flat({b.x, floorY}, paint.bottom),
          flat({a.x, floorY}, paint.bottom)});
    const Vec out = Vec{b.y - a.y, a.x - b.x} * (1 / std::max((b - a).length() * density(), 1e-4F));
    quad({flat(a, colorAt(a)), flat(a + out, colorAt(a).alpha(0)),
          flat(b + out, colorAt(b).alpha(0)), flat(b, colorAt(b))});
  }
}

float Canvas::text(const Text& text, const Vec& at, const TextStyle& style) {
  const std::string words = wordsOf(text);
  std::vector<Font::Piece> shaped = font_->shape(words);
  if (shaped.empty()) return 0;
  const float size = std::clamp(style.maxWidth / widthInEms(shaped), style.size * 0.6F, style.size);
  const bool cut = widthInEms(shaped) * size > style.maxWidth + 0.5F;
  if (cut) shaped = font_->shape(font_->shortened(words, style.maxWidth / size));
  if (observer_) observer_(words, cut);

  const float width = widthInEms(shaped) * size;
  constexpr float kHalfCapHeight = 0.36F;
  const Vec pen{at.x - width * static_cast<float>(style.align) / 2, at.y + size * kHalfCapHeight};
  if (style.shadow) {
    pieces(shaped, pen + Vec{0, std::max(size / 16, 1.2F)}, size, style.color,
           palette::kNight.alpha(0.7F * style.color.a));
  }
  pieces(shaped, pen, size, style.color);
  return width;
}

void Canvas::pieces(std::span<const Font::Piece> pieces, Vec pen, float size, const Color& color,
                    std::optional<Color> shadow) {
  const int wantedPx = atlasSizeFor(size * density());
  for (const Font::Piece& piece : pieces) {
    const bool isRun = !piece.run.empty();
    // A run too wide for the atlas is drawn smaller there, and stretched.
    const int sizePx =
        std::clamp(static_cast<int>(Atlas::kWidthPx / (piece.advanceEms + 1)), 1, wantedPx);
    const Atlas::Sprite& sprite = isRun ? font_->runSprite(piece.run, sizePx, color)
                                        : font_->glyphSprite(piece.glyph, sizePx);
    const Color tint = shadow.value_or(isRun ? palette::kWhite.alpha(color.a) : color);
    // At the atlas's own size, a sprite is put on whole pixels, which keeps it sharp.
    const bool exact = std::abs(size * density() - static_cast<float>(sizePx)) <= 0.5F;
    const float unit = exact ? 1 / density() : size / static_cast<float>(sizePx);
    const Vec origin = toDisplay(pen);
    const Vec snap = exact ? Vec{std::round(origin.x), std::round(origin.y)} - origin : Vec{};
    const auto bounds = cornersOf(sprite.boundsPx);
    const auto source = cornersOf(sprite.source);
    std::array<Mesh::Vertex, 4> corners;
    for (std::size_t index = 0; index < 4; ++index) {
      Mesh::Vertex& corner = corners.at(index) = flat(pen + bounds.at(index) * unit, tint);
      corner.position = corner.position + snap;
      corner.local = source.at(index);
      corner.softness = isRun ? Mesh::kRun : Mesh::kGlyph;
    }
    quad(corners);
    pen.x += piece.advanceEms * size;
  }
}

}  // namespace arcade::client
