#include "client/view/screens/sheets/controls_sheet.hpp"

#include <algorithm>

#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

/// In the order of `GameControl`.
constexpr std::array kControlNames{
    // Translators: The game's main control, which jumps, flaps, serves or fires.
    translatable("Action"), translatable("Boost"), translatable("Slide or dive"),
    // Translators: The control that steers to the left.
    translatable("Left"), translatable("Right")};

/// One line of the table: a control, its key and its button.
void drawBindingLine(Page& page, Rect row, const std::array<Text, 3>& cells, TextStyle style) {
  style.size = page.textSize(style.size);
  style.align = Align::Centre;
  for (int index = 0; const Text& cell : cells) {
    const Rect room = column(row, index++, 3, 0);
    style.maxWidth = room.w - 8;
    page.canvas.text(cell, room.centre(), style);
  }
}

void showThumbOptions(Page& page, Rect& area, Settings& settings) {
  // Translators: How far a finger or the mouse steers. A percentage follows.
  const int step = showPercent(page, area, tr("Sensitivity"), settings.steeringPercent,
                               tr("Less sensitive"), tr("More sensitive"));
  settings.steeringPercent =
      std::clamp(settings.steeringPercent + step, Settings::kLeastSteeringPercent,
                 Settings::kMostSteeringPercent);
  if (page.app.platform().webPage() != nullptr)
    showSwitch(page, area, tr("Swap the thumb pads"), settings.swapsPads);
}

}  // namespace

void ControlsSheet::listenForKey(Page& page) {
  if (!choosing_) return;
  Settings& settings = page.app.settings();
  const std::optional<Key> key = page.ui.takeChosenKey();
  if (key) (key->isOnGamepad() ? settings.buttons : settings.keys).choose(*choosing_, *key);
  if (key || page.ui.take(Command::Back) || !page.ui.hasFocus(nameOf(*choosing_)))
    choosing_.reset();
}

void ControlsSheet::showBinding(Page& page, Rect row, GameControl control) {
  const Settings& settings = page.app.settings();
  const auto index = static_cast<std::size_t>(control);
  const std::array<Text, 3> cells{kControlNames.at(index), keyName(settings.keys.keys.at(index)),
                                  keyName(settings.buttons.keys.at(index))};
  const bool waits = choosing_ == control;
  const Text prompt = waits ? tr("Press a key or a button") : Text();
  if (button(page, row,
             {.label = prompt,
              .tone = waits ? Tone::Primary : Tone::Plain,
              .name = labelled(cells[0], waits ? prompt : joined({cells[1], cells[2]})),
              .id = std::string(nameOf(control)),
              .cycles = true}))
    choosing_ = waits ? std::nullopt : std::optional(control);
  if (!waits) drawBindingLine(page, row, cells, {});
}

void ControlsSheet::show(Page& page) {
  listenForKey(page);
  Settings& settings = page.app.settings();
  Panes panes = showSheet(page, name());
  showLines(page, panes.main(), Edge::Top,
            tr("Choose a line, and press its new key or button. The menus keep their keys."),
            {.size = 16, .color = palette::kMuted});

  drawBindingLine(page, take(panes.side(), Edge::Top, 30), {Text(), tr("Keyboard"), tr("Gamepad")},
                  {.size = 16, .color = palette::kMuted});
  for (std::size_t index = 0; index < kGameControls; ++index)
    showBinding(page, take(panes.side(), Edge::Top, kControlHeight),
                static_cast<GameControl>(index));

  showThumbOptions(page, panes.main(), settings);
  if (button(page, take(panes.main(), Edge::Top, kControlHeight),
             {tr("Reset the controls"), Tone::Quiet})) {
    const Settings usual;
    settings.keys = usual.keys;
    settings.buttons = usual.buttons;
    settings.swapsPads = usual.swapsPads;
    settings.steeringPercent = usual.steeringPercent;
  }
}

}  // namespace arcade::client
