#include "client/core/node_route.hpp"

#include <utility>

namespace arcade::client {

bool NodeRoute::mayCarryToken(const std::string& url) const {
  return url.starts_with("wss://") || (!secure_ && url.starts_with("ws://"));
}

std::optional<Problem> NodeRoute::follow(const std::string& url, Micros now) {
  if (!mayCarryToken(url)) {
    return Problem{ErrorCode::BadRedirect, "The server sent you on to " + url +
                                               ", which is not a " + (secure_ ? "secure " : "") +
                                               "WebSocket address."};
  }
  if (++redirects_ > limits::kMaxRedirects) {
    return Problem{ErrorCode::BadRedirect, "The server keeps sending you on, last to " + url + "."};
  }
  node_ = url;
  direct_ = true;
  if (!redirectedAt_) redirectedAt_ = now;
  return std::nullopt;
}

bool NodeRoute::welcomed(const std::optional<std::string>& node) {
  node_ = node && mayCarryToken(*node) ? *node : next();
  direct_ = true;
  return std::exchange(welcomedBy_, node) != node;
}

void NodeRoute::handedOver(const std::optional<std::string>& url) {
  if (url && mayCarryToken(*url)) node_ = *url;
}

void NodeRoute::resetRedirects() {
  redirects_ = 0;
  redirectedAt_.reset();
}

void NodeRoute::failed() {
  direct_ = !direct_;
  redirects_ = 0;
}

bool NodeRoute::worthRetrying(Micros now) const {
  return redirectedAt_ && now - *redirectedAt_ < 2 * limits::kNodeLease;
}

}  // namespace arcade::client
