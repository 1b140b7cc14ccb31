#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/expected.hpp"

namespace arcade::client {

struct ServerAddress {
  bool secure = false;
  std::string host;  ///< In lower case; an IPv6 address has no brackets.
  std::uint16_t port = 0;
  std::string prefix;  ///< Empty, or a path such as `/arcade`.
  std::string query;   ///< Empty, or from the `?` on. It is no part of a server's `url`.

  /// As in a `Host` header.
  std::string authority() const;
  /// The same for every way of typing one address.
  std::string url() const;
};

/// `host`, `host:port`, `http(s)://…` or `ws(s)://…`, with or without a path prefix.
Expected<ServerAddress> parseServerAddress(std::string_view typed);

}  // namespace arcade::client
