#include "client/view/ui/widgets.hpp"

#include "client/view/draw/scenery.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Breaks `text` into lines at its spaces.
std::vector<std::string_view> wrap(Canvas& canvas, std::string_view text, float size, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = text.find(' ');
    while (end != std::string_view::npos) {
      const std::size_t further = text.find(' ', end + 1);
      if (canvas.measure(text.substr(0, further), size) > width) break;
      end = further;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  }
  return lines;
}

/// Draws one line, and returns the place that it took.
Rect drawLine(Canvas& canvas, std::string_view text, Vec at, const TextStyle& style) {
  const float width = canvas.text(text, at, style);
  if (style.align == Align::Centre) at.x -= width / 2;
  if (style.align == Align::Right) at.x -= width;
  return {at.x, at.y - style.size / 2, width, style.size};
}

}  // namespace

void drawFocusRing(Surface& surface, Rect rect, float radius) {
  if (!surface.touch) surface.canvas.outline(rect.inset(-5), kWhite, radius + 5, 2.5F);
}

bool button(Surface& surface, Rect rect, std::string_view label, const ButtonOptions& options) {
  Canvas& canvas = surface.canvas;
  const Tone tone = options.tone;
  const Ui::Control control =
      surface.ui.control({.role = Role::Button,
                          .name = options.name.empty() ? std::string(label) : options.name,
                          .rect = rect,
                          .id = options.id,
                          .disabled = !options.enabled,
                          .pressed = options.pressed,
                          .cycles = options.cycles});
  const Canvas::Scope scope(canvas);
  canvas.fade(options.enabled && !surface.ui.guard().tappingOn() ? 1 : 0.35F);
  constexpr std::array kFaces{kRaised, kGold, kGood, kWhite.alpha(0.08F)};
  Color face = kFaces.at(static_cast<std::size_t>(tone));
  if (control.hovered && !surface.touch)
    face = tone == Tone::Quiet ? face.alpha(2.4F) : face.lighter(0.16F);

  Rect top = rect;
  if (tone == Tone::Quiet) {
    canvas.box(top, face, kControlRadius);
  } else {
    top.h -= 4;
    canvas.box(rect, face.darker(0.45F), kControlRadius);
    canvas.box(top, {face.lighter(0.1F), face}, kControlRadius);
  }
  if (control.focused) drawFocusRing(surface, rect, kControlRadius);
  canvas.text(label, top.centre(),
              {.size = std::clamp(rect.h * 0.4F, 15.0F, 22.0F),
               .color = tone == Tone::Primary || tone == Tone::Chosen ? kInk : kText,
               .align = Align::Centre,
               .maxWidth = rect.w - (surface.compact() ? 8 : 14)});
  if (!control.activated) return false;
  surface.host.buttonPressed();
  return true;
}

bool button(Surface& surface, Rect rect, std::string_view label, Tone tone) {
  return button(surface, rect, label, {.tone = tone});
}

bool toggleButton(Surface& surface, Rect rect, std::string_view label, bool on, Tone whenOff) {
  return button(surface, rect, label, {.tone = on ? Tone::Chosen : whenOff, .pressed = on});
}

void drawBackdrop(Surface& surface, Color accent) {
  Canvas& canvas = surface.canvas;
  const Rect all = surface.area;
  canvas.fill(all, {kNight, rgb(0x2B1F5E).towards(accent, 0.22F)});
  drawStars(canvas, {all.x, all.y, all.w, all.h * 0.7F}, surface.seconds * 3, 1.3F, surface.seconds,
            5);
  const float floor = all.bottom();
  drawRange(canvas, all, surface.seconds * 6, floor,
            {floor - 230, floor - 90, 330, true, 7, {rgb(0x2B2262), rgb(0x241B52)}});
  drawRange(canvas, all, surface.seconds * 16, floor,
            {floor - 100, floor - 20, 520, false, 8, {rgb(0x1C1644), kNight}});
}

Rect drawPanel(Canvas& canvas, Rect rect) {
  canvas.box(rect, kPanel.alpha(0.94F), 18);
  canvas.outline(rect, kWhite.alpha(0.09F), 18, 1.5F);
  return rect.inset(16);
}

Rect showPanel(Surface& surface, Rect rect, std::string_view heading, std::string_view aside) {
  const Rect inside = drawPanel(surface.canvas, rect);
  const bool far = surface.host.isBigScreen();
  const Rect used = drawLine(surface.canvas, heading, {inside.x + 2, inside.y + 9},
                             {.size = far ? 24.0F : 19.0F});
  surface.ui.heading(heading, used, 2);
  showText(surface, aside, {inside.right() - 2, inside.y + 9},
           {.size = far ? 22.0F : 14.0F,
            .color = far ? kGold : kMuted,
            .align = Align::Right,
            .maxWidth = inside.w - used.w - 20});
  return {inside.x, inside.y + 32, inside.w, inside.h - 32};
}

void showText(Surface& surface, std::string_view text, Vec at, const TextStyle& style) {
  surface.ui.paragraph(text, drawLine(surface.canvas, text, at, style));
}

void showHeading(Surface& surface, std::string_view text, Vec at, const TextStyle& style) {
  surface.ui.heading(text, drawLine(surface.canvas, text, at, style), 1);
}

void drawPill(Canvas& canvas, Vec at, std::string_view text, const TextStyle& style,
              Color background) {
  const float width = std::min(canvas.measure(text, style.size), style.maxWidth);
  canvas.box(around(at, width + style.size * 1.3F, style.size * 1.75F), background, style.size);
  TextStyle centred = style;
  centred.align = Align::Centre;
  canvas.text(text, at, centred);
}

void drawTick(Canvas& canvas, Vec centre, float radius) {
  canvas.circle(centre, radius, kGood);
  const Vec corner = centre + Vec{-0.12F, 0.36F} * radius;
  canvas.line(centre + Vec{-0.45F, 0.02F} * radius, corner, radius * 0.26F, kInk);
  canvas.line(centre + Vec{0.46F, -0.34F} * radius, corner, radius * 0.26F, kInk);
}

std::string listed(std::initializer_list<std::string_view> parts, std::string_view separator) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

Vec paragraphSize(Canvas& canvas, std::string_view text, float size, float width) {
  Vec taken;
  for (const std::string_view part : wrap(canvas, text, size, width)) {
    taken.x = std::max(taken.x, std::min(canvas.measure(part, size), width));
    taken.y += size * kLineSpacing;
  }
  return taken;
}

float fittingSize(Canvas& canvas, std::string_view text, Rect area, float largest) {
  constexpr float kSmallest = 10;
  float size = largest;
  while (size > kSmallest && paragraphSize(canvas, text, size, area.w).y > area.h) --size;
  return size;
}

void drawParagraph(Canvas& canvas, std::string_view text, Rect area, const TextStyle& style) {
  TextStyle lineStyle = style;
  lineStyle.maxWidth = area.w;
  Vec at{style.align == Align::Centre ? area.centre().x : area.x + 2,
         area.y + style.size * kLineSpacing / 2};
  for (const std::string_view part : wrap(canvas, text, style.size, area.w)) {
    canvas.text(part, at, lineStyle);
    at.y += style.size * kLineSpacing;
  }
}

void showParagraph(Surface& surface, std::string_view text, Rect area, const TextStyle& style) {
  drawParagraph(surface.canvas, text, area, style);
  area.h = paragraphSize(surface.canvas, text, style.size, area.w).y;
  surface.ui.paragraph(text, area);
}

}  // namespace arcade::client
