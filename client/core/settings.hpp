#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/protocol/expected.hpp"

namespace arcade::client {

/// What a profile remembers.
struct Settings {
  struct Identity {
    std::string server;
    std::string token;

    bool operator==(const Identity&) const = default;
  };

  std::string name;
  std::string server = "localhost:8080";
  std::string game = "runner";
  Mode mode = Mode::Survival;
  bool muted = false;
  bool seated = false;  ///< Set while in a room, so that a restarted client asks for its seat.
  std::vector<Identity> identities;

  /// A token goes to the server that issued it, and to no other.
  std::optional<std::string> tokenFor(std::string_view address) const;
  void setToken(const std::string& address, const std::optional<std::string>& token);

  bool operator==(const Settings&) const = default;
};

std::string encodeSettings(const Settings& settings);
Expected<Settings> parseSettings(std::string_view text);

}  // namespace arcade::client
