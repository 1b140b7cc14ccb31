#pragma once

#include <optional>
#include <string>

#include "common/protocol/expected.hpp"
#include "common/protocol/limits.hpp"

namespace arcade::client {

/// Where to connect, on a server that has several nodes.
class NodeRoute {
 public:
  explicit NodeRoute(const std::string& serverUrl) : secure_(serverUrl.starts_with("https:")) {}

  /// Empty for the server's own address.
  std::string next() const { return direct_ ? node_ : ""; }

  /// Returns why a redirect must not be followed.
  std::optional<Problem> follow(const std::string& url, Micros now);
  /// `node` is how the one that answered names itself. True if it is not the one before.
  bool welcomed(const std::optional<std::string>& node);
  /// The node has handed the room over. `url` is another node, if it named one.
  void handedOver(const std::optional<std::string>& url);
  /// Earlier redirects no longer count: their request is answered, or another is made.
  void resetRedirects();
  /// After a failure, the node and the server's own address take turns.
  void failed();
  /// Whether a redirect led to a node that may be gone, and which the others will soon give up.
  bool worthRetrying(Micros now) const;

 private:
  bool mayCarryToken(const std::string& url) const;

  bool secure_;
  std::string node_;
  std::optional<std::string> welcomedBy_;
  bool direct_ = false;
  int redirects_ = 0;
  std::optional<Micros> redirectedAt_;  ///< The first time, for this request.
};

}  // namespace arcade::client
