#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <utility>

#include <GLFW/glfw3.h>

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// What the key at a `KeyPress::position` types in the keyboard's layout, or else nothing.
std::string labelOfKeyAt(const std::string& position);

/// A window's keyboard and mouse, and the gamepads.
class Devices {
 public:
  explicit Devices(GLFWwindow* window);
  ~Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;

  /// What has happened since the last call.
  InputFrame poll();
  /// Once, after a file has been dropped on the window.
  std::optional<std::filesystem::path> takeDroppedFile() { return std::exchange(dropped_, {}); }

 private:
  static Devices& of(GLFWwindow* window);
  void noteKey(int position, int action, int modifiers);
  void noteButton(int button, bool down);
  Vec pointer() const;

  GLFWwindow* window_;
  std::vector<InputEvent> events_;
  std::map<int, std::string> keysHeld_;  ///< The code of each, by its position.
  Vec cursor_;  ///< In the window's coordinates, which need not be display pixels.
  std::optional<Vec> releasedAt_;
  std::optional<std::filesystem::path> dropped_;
  float wheel_ = 0;
  bool rightPressed_ = false;
};

}  // namespace arcade::client
