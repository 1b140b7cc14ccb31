#pragma once

#include <optional>
#include <string>

#include "client/view/state/platform.hpp"
#include "common/text/translator.hpp"

namespace arcade::client {

/// The one short message that is shown over any screen, and read out by a screen reader.
class Notices {
 public:
  struct Notice {
    Text text;
    bool bad = false;
    Micros shownAt{};
  };

  Notices(Platform& platform, const Translator& translator, Micros now)
      : platform_(&platform), translator_(&translator), now_(now) {}

  /// Takes down a notice that has had its time.
  void update(Micros now);
  void notify(Text text);
  void warn(const Text& text);
  /// For a screen reader alone.
  void announce(const Text& text) { platform_->announce((*translator_)(text)); }
  /// A warning is about the player's last attempt, so it goes when they make another.
  void dismissWarning() {
    if (current_ && current_->bad) clear();
  }
  void clear() { current_.reset(); }
  const std::optional<Notice>& current() const { return current_; }

 private:
  Platform* platform_;
  const Translator* translator_;
  Micros now_;
  std::optional<Notice> current_;
};

}  // namespace arcade::client
