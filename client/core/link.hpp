#pragma once

#include <optional>
#include <string>
#include <variant>

#include "common/protocol/messages.hpp"
#include "common/text/text.hpp"

namespace arcade::client {

struct LinkOpened {};
struct LinkClosed {
  Text reason;  ///< A clause for people, such as "connection refused".
};
using LinkEvent = std::variant<LinkOpened, Frame, LinkClosed>;

/// A WebSocket to one server. No call blocks.
class Link {
 public:
  virtual ~Link() = default;

  /// The same for every way of typing the server's address.
  virtual std::string address() const = 0;

  /// Connects, after dropping any earlier connection and its events. `nodeUrl` is the WebSocket URL
  /// of one of the server's nodes, or empty for whichever answers at `address`.
  virtual void open(const std::string& nodeUrl) = 0;
  virtual void send(Frame frame) = 0;
  /// Hangs up after what has been sent. No event follows.
  virtual void close() = 0;
  virtual std::optional<LinkEvent> poll() = 0;
};

}  // namespace arcade::client
