#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/ids.hpp"
#include "common/protocol/messages.hpp"

namespace arcade::server {

/// The first 16 hexadecimal digits of the SHA-256.
std::string digestOf(std::string_view bytes);

/// The public id comes from the token's hash, so greeting the server stores nothing.
inline PlayerId playerIdOf(std::string_view token) { return digestOf(token); }

/// Empty if the text is no token.
inline std::optional<PlayerId> ownerOfToken(std::string_view typed) {
  const auto token = parseToken(typed);
  return token ? std::optional(playerIdOf(*token)) : std::nullopt;
}

}  // namespace arcade::server
