#include "client/view/input_router.hpp"

#include "client/view/hud/hud.hpp"
#include "client/view/hud/pad.hpp"
#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

constexpr std::size_t kMaxMenuEvents = 512;

/// Goes by the last frame, since this one is not laid out yet.
bool pressesButton(const Ui& ui, const InputEvent& event, std::string_view id) {
  const auto button = std::find_if(ui.nodes().begin(), ui.nodes().end(),
                                   [id](const UiNode& node) { return node.id == id; });
  if (button == ui.nodes().end()) return false;
  if (const auto* click = std::get_if<Click>(&event))
    return button->rect.inset(-8).contains(click->at);
  const auto* activated = std::get_if<Activated>(&event);
  return activated != nullptr && activated->id == id;
}

/// Whether a player who is still pressing for a game could set something off in a menu with it.
bool isGamePress(const InputEvent& event, const Settings& settings) {
  if (isAction(event)) return true;
  const auto* press = std::get_if<KeyPress>(&event);
  const auto control = press != nullptr ? controlOf(settings, press->key.code) : std::nullopt;
  constexpr std::array kHarmless{Command::Boost, Command::Up,    Command::Down,
                                 Command::Left,  Command::Right, Command::None};
  return control && (control == GameControl::Action ||
                     std::count(kHarmless.begin(), kHarmless.end(), press->command) == 0);
}

}  // namespace

void InputRouter::route(Page& page, Screen& screen, InputFrame input) {
  // Before the game sees the taps, so that these are no jumps.
  for (InputEvent& event : input.events) {
    if (pressesButton(page.ui, event, kMenuButton)) event = KeyPress{Command::Back};
    if (pressesButton(page.ui, event, kRetryButton)) event = KeyPress{Command::Restart};
  }
  const bool playing = screen.play(page, asGameInput(input, page.app.settings()));
  const bool gameInFront = screen.showsGame() && !page.ui.showsDialog();
  PressGuard& guard = page.ui.guard();
  guard.advance(page.app.now());
  if (gameInFront) guard.noteGameInFront();
  for (InputEvent& event : input.events) {
    const bool forGame = isGamePress(event, page.app.settings());
    if (isKey(event, Command::Back) && !forGame) guard.endTapping();
    if (forGame && (gameInFront || guard.tappingOn() || guard.gameJustEnded())) {
      guard.noteGamePress();
      // A spectator's tap may still choose whom to watch.
      if (playing || !gameInFront || !std::holds_alternative<Click>(event)) continue;
    }
    if (menuEvents_.size() < kMaxMenuEvents) menuEvents_.push_back(std::move(event));
  }
}

}  // namespace arcade::client
