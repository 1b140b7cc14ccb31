#pragma once

#include <string>
#include <string_view>

#include "common/protocol/expected.hpp"
#include "common/protocol/invitation.hpp"

namespace arcade::server {

/// The addresses by which a server knows that it can be reached.
struct OwnUrls {
  std::string listening = "http://localhost";
  std::string stated;   ///< By the operator; or empty.
  std::string network;  ///< Of one of this machine's interfaces; or empty.

  /// Empty if no other machine is known to reach the server.
  const std::string& forFriends() const { return stated.empty() ? network : stated; }
};

/// An http(s) address with an optional prefix, in lower case and with no slash at its end.
Expected<std::string> parseBaseUrl(std::string_view typed);

/// The same for a node, which may also be named by its WebSocket URL.
Expected<std::string> parseNodeUrl(std::string_view typed);

/// True for a `Host` header that is a loopback address, or a name for one.
bool namesThisMachine(const std::string& host);

/// To a room by its code, or to a page by its path. `via` is the base URL by which the asker
/// reaches the server.
Invitation invite(const std::string& codeOrPath, const OwnUrls& own, const std::string& via,
                  bool fromThisMachine);

}  // namespace arcade::server
