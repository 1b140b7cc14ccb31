#pragma once

#include <functional>
#include <string>

namespace arcade::server {

struct HttpRequest {
  std::string method;
  std::string target;
};

struct HttpReply {
  unsigned status = 200;
  std::string body;
  std::string contentType = "application/json";
};

/// Called once for each request, from any thread.
using Respond = std::function<void(HttpReply)>;

HttpReply errorReply(unsigned status, std::string code, std::string message);

}  // namespace arcade::server
