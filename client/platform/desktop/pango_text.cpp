#include "client/platform/desktop/pango_text.hpp"

#include <cstring>
#include <memory>
#include <span>

#include <pango/pangocairo.h>

namespace arcade::client {
namespace {

/// Large enough that a rounded pixel does not matter.
constexpr int kMeasuringSizePx = 100;

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, decltype([](Object* object) { Free(object); })>;
using Layout = Owned<PangoLayout, g_object_unref>;

Layout layOut(const std::string& text, int sizePx, const std::string& language) {
  const Owned<PangoContext, g_object_unref> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  // Widths must grow in proportion to the size, and the picture may land on any background.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_language(context.get(), pango_language_from_string(language.c_str()));
  pango_context_set_round_glyph_positions(context.get(), FALSE);

  const Owned<PangoFontDescription, pango_font_description_free> font(
      pango_font_description_from_string("Sans Bold"));
  pango_font_description_set_absolute_size(font.get(), sizePx * PANGO_SCALE);
  Layout layout(pango_layout_new(context.get()));
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
  return layout;
}

}  // namespace

float PangoText::widthInEms(const std::string& text) {
  int width = 0;
  pango_layout_get_size(layOut(text, kMeasuringSizePx, language_).get(), &width, nullptr);
  return static_cast<float>(width) / (kMeasuringSizePx * PANGO_SCALE);
}

Atlas::Picture PangoText::draw(const std::string& text, int sizePx, Color color) {
  const Layout layout = layOut(text, sizePx, language_);
  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  PangoRectangle ink{};
  pango_layout_line_get_pixel_extents(line, &ink, nullptr);
  Atlas::Picture picture{ink.x, ink.y, ink.width, ink.height};
  picture.pixels.resize(std::size_t{4} * ink.width * ink.height);
  {
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        picture.pixels.data(), CAIRO_FORMAT_ARGB32, ink.width, ink.height, 4 * ink.width));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    cairo_set_source_rgb(cairo.get(), color.r, color.g, color.b);
    cairo_move_to(cairo.get(), -ink.x, -ink.y);
    pango_cairo_show_layout_line(cairo.get(), line);
  }
  // Cairo's pixel is one 32-bit number, with alpha in the highest byte.
  for (std::size_t at = 0; at < picture.pixels.size(); at += 4) {
    std::uint32_t argb = 0;
    std::memcpy(&argb, &picture.pixels[at], sizeof argb);
    std::size_t channel = at;
    for (const unsigned shift : {16U, 8U, 0U, 24U})
      picture.pixels[channel++] = static_cast<std::uint8_t>(argb >> shift);
  }
  return picture;
}

std::vector<std::size_t> PangoText::characterEnds(const std::string& text) {
  const int size = static_cast<int>(text.size());
  std::vector<PangoLogAttr> positions(g_utf8_strlen(text.data(), size) + 1);
  pango_get_log_attrs(text.data(), size, -1, pango_language_get_default(), positions.data(),
                      static_cast<int>(positions.size()));
  std::vector<std::size_t> ends;
  const char* end = text.data();
  for (const PangoLogAttr& position : std::span(positions).subspan(1)) {
    end = g_utf8_offset_to_pointer(end, 1);
    if (position.is_cursor_position != 0) ends.push_back(end - text.data());
  }
  return ends;
}

}  // namespace arcade::client
