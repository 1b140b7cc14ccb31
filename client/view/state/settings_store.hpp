#pragma once

#include <optional>

#include "client/view/state/platform.hpp"

namespace arcade::client {

/// The settings, which anyone may change, and their saving.
class SettingsStore {
 public:
  SettingsStore(Platform& platform, Settings settings)
      : platform_(&platform), settings_(std::move(settings)) {}

  Settings& settings() { return settings_; }
  /// What the settings choose to play, made valid.
  BoardId chosenBoard() const;
  /// A failure is returned once, and the next change tries again.
  std::optional<Problem> saveIfChanged();

 private:
  Platform* platform_;
  Settings settings_;
  Settings saved_;
};

}  // namespace arcade::client
