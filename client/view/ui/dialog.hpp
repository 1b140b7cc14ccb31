#pragma once

#include <string_view>

#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// Dims the screen under a panel, which is as tall as what is taken from the top of `area` during
/// its life. Whatever the frame has declared before it is hidden.
class Dialog {
 public:
  Dialog(Surface& surface, const Text& title, const Text& text = {});
  ~Dialog();
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;

  Rect& area() { return area_; }

 private:
  Ui* ui_;
  Canvas::Scope scope_;
  float top_ = 0;
  Rect area_;
};

}  // namespace arcade::client
