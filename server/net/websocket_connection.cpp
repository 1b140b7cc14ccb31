#include "server/net/websocket_connection.hpp"

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "common/protocol/http_bodies.hpp"
#include "server/net/buffered_socket.hpp"
#include "server/net/http_fields.hpp"
#include "server/net/traffic_guard.hpp"

namespace arcade::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// A buffer that grew for a longer message than this is given back.
constexpr std::size_t kKeptBytes = 128;

/// Beast refuses a faulty handshake in plain text, and every HTTP error of ours is JSON.
void decorateHandshake(websocket::response_type& reply) {
  reply.set(beast::http::field::server, "arcade");
  reply.set(beast::http::field::date, httpDate());
  if (reply.result() == beast::http::status::switching_protocols) return;
  const bool otherVersion = reply.result() == beast::http::status::upgrade_required;
  if (otherVersion) {
    reply.set(beast::http::field::upgrade, "websocket");
    reply.set(beast::http::field::connection, "Upgrade, close");
  }
  reply.set(beast::http::field::content_type, "application/json");
  reply.body() = encodeErrorBody(
      {otherVersion ? ErrorCode::UpgradeRequired : ErrorCode::BadRequest, reply.body() + "."});
  reply.prepare_payload();
}

class WebSocketConnection final : public Connection,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(ConnectionHost& host, ConnectionId id, Stream stream)
      : host_(&host), id_(id), stream_(std::move(stream)), guard_(host.now()) {}

  void accept(const BeastRequest& upgrade) {
    stream_.next_layer().setOwner(weak_from_this());
    stream_.auto_fragment(false);
    stream_.read_message_max(limits::kMaxClientMessageBytes);
    stream_.set_option(websocket::stream_base::decorator(&decorateHandshake));
    stream_.control_callback(
        [this](websocket::frame_type, beast::string_view) { heard(host_->nowAfterStall()); });
    stream_.async_accept(upgrade, handler(&WebSocketConnection::onAccepted));
  }

  void send(const Frame& frame) override {
    if (closeBy_ || !stream_.is_open()) return;
    beast::error_code ignored;
    stream_.binary(frame.binary);
    stream_.write(boost::asio::buffer(frame.bytes), ignored);
    if (stream_.next_layer().unsentBytes() > limits::kMaxSendQueueBytes) drop("not_reading");
  }

  void flush() override { stream_.next_layer().flush(); }

  void close() override {
    if (closeBy_) return;
    closeBy_ = host_->now() + limits::kClosing;
    if (!stream_.is_open()) return;
    stream_.async_close(websocket::close_code::normal,
                        [self = shared_from_this()](beast::error_code) {});
  }

  void enforceDeadlines(Micros now) override {
    if (closeBy_ ? now >= *closeBy_ : guard_.silence(now) >= limits::kIdle) return drop("idle");
    if (!guard_.admitReads(stream_.next_layer().takeReadCount(), now)) return drop("rate_limited");
    // The pongs that Beast writes by itself have not been counted yet.
    if (stream_.next_layer().unsentBytes() > limits::kMaxSendQueueBytes) return drop("not_reading");
    if (guard_.silence(now) >= limits::kIdleBeforePing && stream_.is_open()) {
      beast::error_code ignored;
      stream_.ping({}, ignored);
      flush();
    }
  }

  void forgiveStall(Micros stall, Micros now) override { guard_.forgiveStall(stall, now); }

 private:
  template <class Member>
  auto handler(Member member) -> decltype(beast::bind_front_handler(member, shared_from_this())) {
    return beast::bind_front_handler(member, shared_from_this());
  }

  /// Closing the socket fails the pending read, which reports the end.
  void abort() {
    closeBy_ = Micros::min();
    stream_.next_layer().abort();
  }

  /// For a client that would not hear of it.
  void drop(const char* reason) {
    if (!closeBy_) host_->refused(id_, reason);
    abort();
  }

  void heard(Micros now) {
    if (closeBy_ || guard_.admit(now)) return;
    host_->refused(id_, "rate_limited");
    send(encode(msg::Error{{ErrorCode::RateLimited, "Too many messages: the limit is " +
                                                        std::to_string(limits::kMessagesPerSecond) +
                                                        " a second."}}));
    close();
  }

  void onAccepted(beast::error_code error) {
    if (error) return end();
    read();
  }

  /// `async_read` would keep 1,536 bytes ready for each connection, and most messages have five.
  void read() {
    stream_.async_read_some(buffer_, std::max(kKeptBytes, buffer_.size()),
                            handler(&WebSocketConnection::onRead));
  }

  void onRead(beast::error_code error, std::size_t /*added*/) {
    if (error == websocket::error::message_too_big) host_->refused(id_, "message_too_large");
    if (error) return end();
    if (!stream_.is_message_done()) return read();
    const Micros now = host_->nowAfterStall();
    heard(now);
    const std::size_t size = buffer_.size();
    if (!closeBy_) {
      host_->received(id_, {static_cast<const char*>(buffer_.data().data()), size},
                      stream_.got_binary(), now);
    }
    buffer_.clear();
    if (size > kKeptBytes) buffer_.shrink_to_fit();
    read();
  }

  void end() {
    flush();
    abort();
    host_->ended(id_);
  }

  ConnectionHost* host_;
  ConnectionId id_;
  websocket::stream<BufferedSocket, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
  TrafficGuard guard_;
  std::optional<Micros> closeBy_;
};

}  // namespace

std::shared_ptr<Connection> serveWebSocket(ConnectionHost& host, ConnectionId id, Stream stream,
                                           const BeastRequest& upgrade) {
  auto connection = std::make_shared<WebSocketConnection>(host, id, std::move(stream));
  connection->accept(upgrade);
  return connection;
}

}  // namespace arcade::server
