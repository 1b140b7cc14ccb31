#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "common/protocol/expected.hpp"

// Reads and writes the parts of HTTP that Beast leaves to its user.

namespace arcade::server {

/// The value of a `Date` header.
std::string httpDate(std::chrono::system_clock::time_point time = std::chrono::system_clock::now());

/// A whole reply, for a connection that is closed before its request is parsed.
std::string closingReply(const std::string& status, const Problem& problem);

bool acceptsCoding(std::string_view acceptEncoding, std::string_view name);

/// What follows `Bearer` in an `Authorization` header.
std::optional<std::string> bearerIn(std::string_view authorization);

/// True for the name of a header that a proxy or a tunnel adds.
bool showsProxy(std::string_view header);

struct RequestTarget {
  std::string host;  ///< Set only for the absolute form, where it overrides the `Host` header.
  std::string pathAndQuery;
};

RequestTarget splitTarget(std::string_view target);

}  // namespace arcade::server
