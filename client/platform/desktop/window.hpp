#pragma once

#include <string>

#include <GLFW/glfw3.h>

#include "client/core/vec.hpp"

namespace arcade::client {

/// The one window, with a current OpenGL ES 3 context.
class Window {
 public:
  /// Throws a sentence for the user if there is no display to open it on.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  GLFWwindow* handle() const { return window_; }
  bool closing() const { return glfwWindowShouldClose(window_) != 0; }
  /// In display pixels. Zero while the window is hidden.
  Vec size() const;
  /// A little under a frame of the fastest monitor: the pace where drawing does not wait for one.
  Micros shortestFrame() const { return shortestFrame_; }
  void toggleFullScreen();

 private:
  GLFWmonitor* monitor() const;

  GLFWwindow* window_ = nullptr;
  Micros shortestFrame_{};
  struct {
    int x = 0;
    int y = 0;
    int width = 1280;
    int height = 720;
  } windowed_;
};

}  // namespace arcade::client
