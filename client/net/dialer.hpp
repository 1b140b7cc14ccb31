#pragma once

#include <memory>
#include <string>

#include <boost/asio/steady_timer.hpp>

#include "client/net/server_address.hpp"
#include "client/net/transport.hpp"
#include "common/text/text.hpp"

namespace arcade::client {

/// One connection attempt: DNS, TCP and, if needed, TLS. A subclass then speaks its protocol.
/// Pending operations keep the object alive after its owner has released it.
class Dialer : public std::enable_shared_from_this<Dialer> {
 public:
  Dialer(Network::Context& context, ServerAddress address)
      : context_(&context),
        address_(std::move(address)),
        resolver_(context.io),
        timer_(context.io),
        transport_(context.io) {}
  virtual ~Dialer() = default;

  void dial();
  void abort();

 protected:
  using ErrorCode = boost::system::error_code;

  virtual void connected() = 0;
  /// `reason` is a clause for people, such as tr("it hung up").
  virtual void failed(Text reason) = 0;

  const ServerAddress& address() const { return address_; }
  Transport& transport() { return transport_; }
  bool ended() const { return ended_; }

  /// Wraps `next` in a completion handler that keeps this object alive. `next` runs only if the
  /// operation succeeded and the connection has not ended.
  template <class Next>
  auto then(Next next) {
    return [self = shared_from_this(), next](ErrorCode error, const auto&... results) {
      if (self->ended_) return;
      if (error) return self->fail(self->explain(error));
      next(results...);
    };
  }

  /// Runs `next` after `delay`. There is only one timer, so call this at most once.
  template <class Next>
  void after(std::chrono::microseconds delay, Next next) {
    timer_.expires_after(delay);
    timer_.async_wait(then(next));
  }

  virtual Text explain(ErrorCode error);
  void fail(Text reason);

 private:
  void secure();

  Network::Context* context_;
  ServerAddress address_;
  asio::ip::tcp::resolver resolver_;
  asio::steady_timer timer_;
  Transport transport_;
  bool ended_ = false;
};

}  // namespace arcade::client
