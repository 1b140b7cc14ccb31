#pragma once

#include <string>

namespace arcade::client {

/// What widgets need of the program that shows them.
class WidgetHost {
 public:
  virtual ~WidgetHost() = default;
  virtual void buttonPressed() = 0;
  virtual void fieldActivated() = 0;
  virtual std::string clipboard() = 0;
  /// False in a web page, which lays an input of its own over each field.
  virtual bool drawsFields() = 0;
  /// True if the screen is read from across a room.
  virtual bool isBigScreen() = 0;
};

}  // namespace arcade::client
