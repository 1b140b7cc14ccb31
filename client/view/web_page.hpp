#pragma once

#include <span>
#include <string>

#include "client/view/draw/shapes.hpp"

namespace arcade::client {

/// A text field that is on the screen.
struct TextBox {
  std::string id;
  std::string text;
  std::string placeholder;
  Rect rect;
  float textSize = 0;
  bool focused = false;
};

/// What only a browser has: the page around the client.
class WebPage {
 public:
  virtual ~WebPage() = default;

  virtual bool isPhone() = 0;
  /// The page shows and edits the text of these, which it gets in display pixels.
  virtual void showTextBoxes(std::span<const TextBox> boxes) = 0;
  /// Goes to the site's front page.
  virtual void exit() = 0;
  /// The server has moved on since the page was loaded.
  virtual void outdated() = 0;
};

}  // namespace arcade::client
