#include "client/view/screens/sheets/device_buttons.hpp"

#include "client/view/screens/sheets/options_sheet.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

void drawLoudspeaker(Canvas& canvas, Vec centre, bool muted) {
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.box({-12, -4, 7, 8}, palette::kText, 1.5F);
  canvas.polygon({{-8, -3}, {0, -9}, {0, 9}, {-8, 3}}, palette::kText);
  for (const float side : {-1.0F, 1.0F}) {
    if (muted) {
      canvas.line({5, -4 * side}, {12, 4 * side}, 2.2F, palette::kBad);
    } else {
      canvas.line({4, 3.5F * side}, {5.5F, 0}, 2, palette::kText);
      canvas.line({8, 7 * side}, {11, 0}, 2, palette::kText);
    }
  }
}

}  // namespace

void showSoundButton(Page& page, Rect rect) {
  bool& muted = page.app.settings().muted;
  const bool iconOnly = rect.w < 1.5F * rect.h;
  const char* name = muted ? "Sound off" : "Sound on";
  if (button(page, rect, iconOnly ? "" : name,
             {.tone = Tone::Quiet, .name = name, .id = "sound", .cycles = true}))
    muted = !muted;
  if (iconOnly) drawLoudspeaker(page.canvas, rect.centre(), muted);
}

void showOptionsButton(Page& page, Rect rect) {
  if (button(page, rect, "Options", Tone::Quiet)) page.app.open<OptionsSheet>();
}

void showDeviceButtons(Page& page, Rect row) {
  Platform& platform = page.app.platform();
  const bool canFill = platform.webPage() == nullptr || platform.webPage()->canFullScreen();
  const int count = canFill ? 3 : 2;
  showSoundButton(page, column(row, 0, count));
  showOptionsButton(page, column(row, 1, count));
  if (canFill && button(page, column(row, 2, count), "Full screen", Tone::Quiet))
    platform.toggleFullScreen();
}

}  // namespace arcade::client
