#include "client/platform/desktop/devices.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <utf8.h>

#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

// GLFW names a key by its position on a US keyboard, whatever the layout.
constexpr auto kCodes = std::to_array<std::pair<int, std::string_view>>({
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_LEFT_SHIFT, "ShiftLeft"},
    {GLFW_KEY_RIGHT_SHIFT, "ShiftRight"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_KP_ENTER, "NumpadEnter"},
    {GLFW_KEY_ESCAPE, "Escape"},
    {GLFW_KEY_UP, "ArrowUp"},
    {GLFW_KEY_DOWN, "ArrowDown"},
    {GLFW_KEY_LEFT, "ArrowLeft"},
    {GLFW_KEY_RIGHT, "ArrowRight"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_F3, "F3"},
});

/// Steering goes by position. A shortcut goes by its label, since the hints name it.
int labelledKey(int key) {
  const auto steers = [](int it) {
    return it == GLFW_KEY_W || it == GLFW_KEY_A || it == GLFW_KEY_S || it == GLFW_KEY_D;
  };
  const char* label = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
  if (label == nullptr || *label < 'a' || *label > 'z') return key;
  const int letter = GLFW_KEY_A + (*label - 'a');
  return steers(key) || steers(letter) ? key : letter;
}

/// Nothing for a key that the game has no use for.
std::optional<Key> keyAt(int position) {
  for (const auto& [known, code] : kCodes) {
    if (known == position) return Key{std::string(code), position == GLFW_KEY_SPACE ? " " : ""};
  }
  const char* typed = position == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(position, 0);
  if (typed == nullptr) return std::nullopt;
  std::string label = typed;
  if (label.front() >= 'a' && label.front() <= 'z') label.front() -= 'a' - 'A';
  const int key = labelledKey(position);
  const bool isLetter = key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
  return Key{"Key" + (isLetter ? std::string(1, static_cast<char>(key)) : std::to_string(key)),
             label};
}

/// What a web page leaves to its browser, and going back through the controls.
std::optional<Command> windowCommandOf(int key, int modifiers) {
  const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
  const bool control = (modifiers & GLFW_MOD_CONTROL) != 0;
  if (shift && key == GLFW_KEY_TAB) return Command::Previous;
  if (shift && key == GLFW_KEY_INSERT) return Command::Paste;
  if (control && key >= GLFW_KEY_A && key <= GLFW_KEY_Z) {
    const Command shortcut = shortcutOf(static_cast<char>('a' + key - GLFW_KEY_A), shift);
    if (shortcut != Command::None) return shortcut;
  }
  if (key == GLFW_KEY_BACKSPACE) return control ? Command::EraseAll : Command::Erase;
  if (key == GLFW_KEY_DELETE) return Command::EraseAll;
  if (key == GLFW_KEY_F11) return Command::FullScreen;
  return std::nullopt;
}

/// As a browser names it. Only for letters and digits.
std::string nameOfPosition(int position) {
  if (position >= GLFW_KEY_A && position <= GLFW_KEY_Z)
    return "Key" + std::string(1, static_cast<char>(position));
  if (position >= GLFW_KEY_0 && position <= GLFW_KEY_9)
    return "Digit" + std::to_string(position - GLFW_KEY_0);
  if (position >= GLFW_KEY_KP_0 && position <= GLFW_KEY_KP_9)
    return "Numpad" + std::to_string(position - GLFW_KEY_KP_0);
  return {};
}

GamepadState gamepadAt(int id, bool listens) {
  GLFWgamepadstate pad{};
  if (glfwGetGamepadState(id, &pad) == 0) return {};
  const char* guid = glfwGetJoystickGUID(id);
  const auto model =
      static_cast<unsigned>(std::hash<std::string_view>()(guid != nullptr ? guid : "")) | 1U;
  if (!listens) return {.model = model};
  const auto down = [&pad](int button) { return pad.buttons[button] == GLFW_PRESS; };
  const std::array buttons{down(GLFW_GAMEPAD_BUTTON_A),
                           down(GLFW_GAMEPAD_BUTTON_B),
                           down(GLFW_GAMEPAD_BUTTON_X),
                           down(GLFW_GAMEPAD_BUTTON_Y),
                           down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
                           down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
                           pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0,
                           pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0,
                           down(GLFW_GAMEPAD_BUTTON_BACK),
                           down(GLFW_GAMEPAD_BUTTON_START),
                           down(GLFW_GAMEPAD_BUTTON_LEFT_THUMB),
                           down(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB),
                           down(GLFW_GAMEPAD_BUTTON_DPAD_UP),
                           down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
                           down(GLFW_GAMEPAD_BUTTON_DPAD_LEFT),
                           down(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT)};
  GamepadState state{
      .stick = {pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
      .model = model};
  for (unsigned index = 0; index < buttons.size(); ++index)
    state.buttons |= static_cast<unsigned>(buttons.at(index)) << index;
  return state;
}

}  // namespace

std::string labelOfKeyAt(const std::string& position) {
  for (int key = GLFW_KEY_0; key <= GLFW_KEY_KP_9; ++key) {
    if (nameOfPosition(key) == position) return keyAt(key).value_or(Key{}).label;
  }
  return {};
}

Devices::Devices(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int /*scancode*/, int action,
                                int modifiers) { of(from).noteKey(key, action, modifiers); });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    of(from).events_.emplace_back(Typed{utf8::utf32to8(std::u32string(1, character))});
  });
  glfwSetMouseButtonCallback(window,
                             [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
                               of(from).noteButton(button, action == GLFW_PRESS);
                             });
  glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
    of(from).wheel_ -= static_cast<float>(x + y);
  });
  glfwSetDropCallback(window, [](GLFWwindow* from, int /*count*/, const char** paths) {
    of(from).dropped_ = *paths;
  });
  // Asking for the position would give the present one, and not where an earlier click was.
  glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
    of(from).cursor_ = {static_cast<float>(x), static_cast<float>(y)};
  });
  double x = 0;
  double y = 0;
  glfwGetCursorPos(window, &x, &y);
  cursor_ = {static_cast<float>(x), static_cast<float>(y)};
}

Devices::~Devices() {
  glfwSetKeyCallback(window_, nullptr);
  glfwSetCharCallback(window_, nullptr);
  glfwSetMouseButtonCallback(window_, nullptr);
  glfwSetScrollCallback(window_, nullptr);
  glfwSetDropCallback(window_, nullptr);
  glfwSetCursorPosCallback(window_, nullptr);
}

Devices& Devices::of(GLFWwindow* window) {
  return *static_cast<Devices*>(glfwGetWindowUserPointer(window));
}

void Devices::noteKey(int position, int action, int modifiers) {
  if (action == GLFW_RELEASE) {
    keysHeld_.erase(position);
  } else if (const auto command = windowCommandOf(labelledKey(position), modifiers)) {
    if (action == GLFW_PRESS || command == Command::Erase) events_.emplace_back(KeyPress{*command});
  } else if (const auto key = keyAt(position); key && action == GLFW_PRESS) {
    keysHeld_[position] = key->code;
    KeyPress press = pressOf(*key);
    press.position = nameOfPosition(position);
    events_.emplace_back(std::move(press));
  }
}

void Devices::noteButton(int button, bool down) {
  releasedAt_ = down ? std::nullopt : std::optional(pointer());
  if (down && button == GLFW_MOUSE_BUTTON_LEFT) events_.emplace_back(Click{pointer()});
  if (down && button == GLFW_MOUSE_BUTTON_RIGHT) rightPressed_ = true;
}

Vec Devices::pointer() const {
  int width = 0;
  int widthPx = 0;
  glfwGetWindowSize(window_, &width, nullptr);
  glfwGetFramebufferSize(window_, &widthPx, nullptr);
  return cursor_ * (static_cast<float>(widthPx) / static_cast<float>(std::max(width, 1)));
}

InputFrame Devices::poll() {
  glfwPollEvents();
  const auto held = [this](int button) {
    return glfwGetMouseButton(window_, button) == GLFW_PRESS;
  };
  InputFrame input{
      .events = std::exchange(events_, {}),
      .pointer = std::exchange(releasedAt_, {}).value_or(pointer()),
      .actionHeld = held(GLFW_MOUSE_BUTTON_LEFT),
      .wheel = std::exchange(wheel_, 0),
      .rightHeld = std::exchange(rightPressed_, false) || held(GLFW_MOUSE_BUTTON_RIGHT)};
  if (input.actionHeld) input.holds = {input.pointer};
  for (const auto& [position, code] : keysHeld_) {
    input.keysHeld.push_back(code);
    input.positionsHeld.push_back(nameOfPosition(position));
  }
  // A gamepad reaches every window, so only the one in front takes it.
  const bool inFront = glfwGetWindowAttrib(window_, GLFW_FOCUSED) != 0;
  for (std::size_t index = 0; index < kMaxGamepads; ++index)
    input.gamepads.at(index) = gamepadAt(GLFW_JOYSTICK_1 + static_cast<int>(index), inFront);
  return input;
}

}  // namespace arcade::client
