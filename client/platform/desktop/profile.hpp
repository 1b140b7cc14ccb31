#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "client/core/settings.hpp"

namespace arcade::client {

/// One player's settings file, held by one window at a time.
class Profile {
 public:
  /// `arcade` in the user's config folder.
  static Expected<std::filesystem::path> usualFolder();
  /// With no name, the first profile that no other window holds.
  static Expected<Profile> open(const std::filesystem::path& folder,
                                const std::optional<std::string>& name);

  const Settings& loaded() const { return loaded_; }
  /// Replaces the file in one step, readable by its owner alone: it holds tokens.
  std::optional<Problem> save(const Settings& settings) const;

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  static Expected<Profile> openNamed(const std::filesystem::path& folder, const std::string& name);

  std::filesystem::path file_;
  std::unique_ptr<std::FILE, Closer> lock_;
  Settings loaded_;
};

}  // namespace arcade::client
