#pragma once

#include <GLFW/glfw3.h>

#include "client/view/ui/gamepad.hpp"

namespace arcade::client {

/// A window's keyboard and mouse, and the first gamepad.
class Devices {
 public:
  explicit Devices(GLFWwindow* window);
  ~Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;

  /// What has happened since the last call.
  InputFrame poll();

 private:
  static Devices& of(GLFWwindow* window);
  Vec pointer() const;

  GLFWwindow* window_;
  std::vector<InputEvent> events_;
  Vec cursor_;  ///< In the window's coordinates, which need not be display pixels.
  Gamepad gamepad_;
};

}  // namespace arcade::client
