#include "client/platform/desktop/devices.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <utf8.h>

namespace arcade::client {
namespace {

// GLFW names a key by its position on a US keyboard, whatever the layout.
constexpr auto kKeys = std::to_array<std::pair<int, Command>>({
    {GLFW_KEY_SPACE, Command::Action},
    {GLFW_KEY_LEFT_SHIFT, Command::Boost},
    {GLFW_KEY_RIGHT_SHIFT, Command::Boost},
    {GLFW_KEY_ENTER, Command::Confirm},
    {GLFW_KEY_KP_ENTER, Command::Confirm},
    {GLFW_KEY_ESCAPE, Command::Back},
    {GLFW_KEY_UP, Command::Up},
    {GLFW_KEY_W, Command::Up},
    {GLFW_KEY_DOWN, Command::Down},
    {GLFW_KEY_S, Command::Down},
    {GLFW_KEY_LEFT, Command::Left},
    {GLFW_KEY_A, Command::Left},
    {GLFW_KEY_RIGHT, Command::Right},
    {GLFW_KEY_D, Command::Right},
    {GLFW_KEY_TAB, Command::Next},
    {GLFW_KEY_BACKSPACE, Command::Erase},
    {GLFW_KEY_DELETE, Command::EraseAll},
    {GLFW_KEY_P, Command::Practise},
    {GLFW_KEY_R, Command::Restart},
    {GLFW_KEY_M, Command::Mute},
    {GLFW_KEY_F3, Command::Stats},
    {GLFW_KEY_F11, Command::FullScreen},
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

std::optional<KeyPress> pressOf(int key, int modifiers) {
  const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
  if (shift && key == GLFW_KEY_TAB) return KeyPress{Command::Previous};
  if (shift && key == GLFW_KEY_INSERT) return KeyPress{Command::Paste};
  if ((modifiers & GLFW_MOD_CONTROL) != 0 && key == GLFW_KEY_V) return KeyPress{Command::Paste};
  if ((modifiers & GLFW_MOD_CONTROL) != 0 && key == GLFW_KEY_BACKSPACE)
    return KeyPress{Command::EraseAll};
  for (const auto& [known, command] : kKeys) {
    if (known == key) return KeyPress{command, key < GLFW_KEY_ESCAPE, command == Command::Up};
  }
  return std::nullopt;
}

GamepadState firstGamepad() {
  GLFWgamepadstate pad{};
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
    if (glfwGetGamepadState(id, &pad) != 0) break;
  }
  const auto down = [&pad](int button) { return pad.buttons[button] == GLFW_PRESS; };
  const auto axis = [&down](int less, int more) {
    return static_cast<float>(down(more)) - static_cast<float>(down(less));
  };
  return {
      .south = down(GLFW_GAMEPAD_BUTTON_A),
      .east = down(GLFW_GAMEPAD_BUTTON_B),
      .west = down(GLFW_GAMEPAD_BUTTON_X),
      .north = down(GLFW_GAMEPAD_BUTTON_Y),
      .shoulder = down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER) || down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
      .start = down(GLFW_GAMEPAD_BUTTON_START),
      .dpad = {axis(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
               axis(GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN)},
      .stick = {pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]}};
}

}  // namespace

Devices::Devices(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(
      window, [](GLFWwindow* from, int key, int /*scancode*/, int action, int modifiers) {
        const auto press = pressOf(labelledKey(key), modifiers);
        if (press &&
            (action == GLFW_PRESS || (action == GLFW_REPEAT && press->command == Command::Erase))) {
          of(from).events_.emplace_back(*press);
        }
      });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    of(from).events_.emplace_back(Typed{utf8::utf32to8(std::u32string(1, character))});
  });
  glfwSetMouseButtonCallback(window,
                             [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
                               if (button == GLFW_MOUSE_BUTTON_LEFT && action == GLFW_PRESS)
                                 of(from).events_.emplace_back(Click{of(from).pointer()});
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
  glfwSetCursorPosCallback(window_, nullptr);
}

Devices& Devices::of(GLFWwindow* window) {
  return *static_cast<Devices*>(glfwGetWindowUserPointer(window));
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
  const auto held = [this](Command command) {
    return std::any_of(kKeys.begin(), kKeys.end(), [&](const auto& key) {
      return key.second == command && glfwGetKey(window_, key.first) == GLFW_PRESS;
    });
  };
  InputFrame input{.events = std::exchange(events_, {}),
                   .pointer = pointer(),
                   .actionHeld = held(Command::Action) || held(Command::Up) ||
                                 glfwGetMouseButton(window_, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS,
                   .downHeld = held(Command::Down),
                   .move = int{held(Command::Right)} - int{held(Command::Left)}};
  if (glfwGetMouseButton(window_, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
    input.holds = {input.pointer};
  // A gamepad reaches every window, so only the one in front takes it.
  gamepad_.read(glfwGetWindowAttrib(window_, GLFW_FOCUSED) != 0 ? firstGamepad() : GamepadState{},
                input);
  return input;
}

}  // namespace arcade::client
