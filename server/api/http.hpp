#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/protocol/expected.hpp"

namespace arcade::server {

struct HttpRequest {
  std::string method;
  std::string target;
  std::string ifNoneMatch;
};

struct HttpReply {
  unsigned status = 200;
  std::string body;  ///< Empty only for a status that has none.
  std::string_view contentType = "application/json";
  std::vector<std::pair<std::string_view, std::string>> headers;
};

HttpReply errorReply(unsigned status, const Problem& problem);

/// Gives a successful reply its ETag, and makes it a 304 if the client has it already.
HttpReply revalidated(const HttpRequest& request, HttpReply reply);

}  // namespace arcade::server
