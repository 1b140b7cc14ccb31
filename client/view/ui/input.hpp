#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "client/core/bindings.hpp"
#include "client/core/vec.hpp"

namespace arcade::client {

/// What a key or a gamepad button means.
enum class Command : std::uint8_t {
  Action,
  Boost,
  Confirm,
  Back,
  Up,
  Down,
  Left,
  Right,
  Next,
  Previous,
  Erase,
  EraseAll,
  Paste,
  Copy,
  Cut,
  Undo,
  Redo,
  Practise,
  Restart,
  Mute,
  Stats,
  FullScreen,
  None,
};

struct KeyPress {
  Command command = Command::Action;
  bool printable = false;  ///< It also types a character, so in a text field it is no command.
  /// With one, `command` is for the menus, and the player's bindings say what it does in a game.
  Key key;
  /// Where the key is, as `KeyboardEvent.code` says. A letter's `key.code` goes by its label.
  std::string position;
};
struct Typed {
  std::string text;
};
struct Click {
  Vec at;
};
/// A web page's own input, which lies over a text field, now has the focus and holds this.
struct Edited {
  std::string field;
  std::string text;
};
/// A screen reader has pressed the control with this id.
struct Activated {
  std::string id;
};
/// A web page has moved its focus to the control with this id.
struct Focused {
  std::string id;
};
using InputEvent = std::variant<KeyPress, Typed, Click, Edited, Activated, Focused>;

/// A gamepad, as a platform finds it on one frame.
struct GamepadState {
  /// One bit for each button, in the order of the W3C's standard layout.
  unsigned buttons = 0;
  Vec stick;           ///< The left one; each part from -1 to 1, with y down.
  unsigned model = 0;  ///< The same for gamepads of one make, and 0 where none is plugged in.
};
inline constexpr std::size_t kMaxGamepads = 16;

/// All that the player did since the last frame. Presses are events, so none is too short to count.
/// A platform gives positions in display pixels.
struct InputFrame {
  std::vector<InputEvent> events;
  Vec pointer;             ///< In the frame in which it was let go, where that happened.
  std::vector<Vec> holds;  ///< Where each finger or mouse button that is still down went down.
  std::vector<std::string> keysHeld;  ///< Their codes. `asGameInput` adds them to the next three.
  bool actionHeld = false;
  bool downHeld = false;
  int move = 0;        ///< -1, 0 or 1.
  bool touch = false;  ///< The player uses fingers, and may have no keys.
  float dragged = 0;   ///< How far the pointer went to the right while it was held.
  float wheel = 0;     ///< Notches down, or to the right.
  /// The mouse's right button is down, or has been since the last frame.
  bool rightHeld = false;
  std::vector<std::string> positionsHeld;  ///< Of the keyboard's keys that are down.
  /// By the platform's index. The app adds what the first one does to the fields above.
  std::array<GamepadState, kMaxGamepads> gamepads{};
};

}  // namespace arcade::client
