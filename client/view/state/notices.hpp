#pragma once

#include <optional>
#include <string>

#include "client/view/state/platform.hpp"

namespace arcade::client {

/// The one short message that is shown over any screen, and read out by a screen reader.
class Notices {
 public:
  struct Notice {
    std::string text;
    bool bad = false;
    Micros shownAt{};
  };

  Notices(Platform& platform, Micros now) : platform_(&platform), now_(now) {}

  /// Takes down a notice that has had its time.
  void update(Micros now);
  void notify(std::string text);
  void warn(std::string text);
  /// A warning is about the player's last attempt, so it goes when they make another.
  void dismissWarning() {
    if (current_ && current_->bad) clear();
  }
  void clear() { current_.reset(); }
  const std::optional<Notice>& current() const { return current_; }

 private:
  Platform* platform_;
  Micros now_;
  std::optional<Notice> current_;
};

}  // namespace arcade::client
