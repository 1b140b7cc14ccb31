#include "server/net/websocket_connection.hpp"

#include <list>

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "common/protocol/http_bodies.hpp"
#include "server/net/token_bucket.hpp"

namespace arcade::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// What a queued frame costs beyond its bytes, so that tiny frames cannot outgrow the bound.
constexpr std::size_t kFrameOverheadBytes = 64;

/// Beast refuses a faulty handshake in plain text, and every HTTP error of ours is JSON.
void decorateHandshake(websocket::response_type& reply) {
  reply.set(beast::http::field::server, "arcade");
  if (reply.result() == beast::http::status::switching_protocols) return;
  const bool otherVersion = reply.result() == beast::http::status::upgrade_required;
  reply.set(beast::http::field::content_type, "application/json");
  reply.body() =
      encodeErrorBody({otherVersion ? "upgrade_required" : "bad_request", reply.body() + "."});
  reply.prepare_payload();
}

class WebSocketConnection final : public Connection,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(ConnectionHost& host, ConnectionId id, Socket socket)
      : host_(&host), id_(id), stream_(std::move(socket)), heardAt_(host.now()) {}

  void accept(const BeastRequest& upgrade) {
    stream_.auto_fragment(false);
    stream_.read_message_max(limits::kMaxClientMessageBytes);
    stream_.set_option(websocket::stream_base::decorator(&decorateHandshake));
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { heard(); });
    stream_.async_accept(upgrade, handler(&WebSocketConnection::onAccepted));
  }

  void send(const Frame& frame) override {
    if (closeBy_) return;
    queuedBytes_ += frame.bytes.size() + kFrameOverheadBytes;
    if (queuedBytes_ > limits::kMaxSendQueueBytes) return abort();
    queue_.push_back(frame);
    if (queue_.size() == 1) writeNext();
  }

  void close() override {
    if (closeBy_) return;
    closeBy_ = host_->now() + limits::kClosing;
    if (queue_.empty()) writeNext();
  }

  void enforceDeadlines(Micros now) override {
    if (now >= closeBy_.value_or(heardAt_ + limits::kIdle)) return abort();
    if (now >= heardAt_ + limits::kIdleBeforePing && !pinging_ && stream_.is_open()) {
      pinging_ = true;
      stream_.async_ping(
          {}, [self = shared_from_this()](beast::error_code) { self->pinging_ = false; });
    }
  }

 private:
  template <class Member>
  auto handler(Member member) -> decltype(beast::bind_front_handler(member, shared_from_this())) {
    return beast::bind_front_handler(member, shared_from_this());
  }

  /// Closing the socket fails the pending read, which reports the end.
  void abort() {
    closeBy_ = Micros::min();
    beast::error_code ignored;
    std::ignore = stream_.next_layer().close(ignored);
  }

  void heard() {
    heardAt_ = host_->now();
    if (allowance_.take(heardAt_)) return;
    send(encode(msg::Error{{"rate_limited", "Too many messages: the limit is " +
                                                std::to_string(limits::kMessagesPerSecond) +
                                                " a second."}}));
    close();
  }

  void onAccepted(beast::error_code error) {
    if (error) return end();
    stream_.async_read(buffer_, handler(&WebSocketConnection::onRead));
  }

  void onRead(beast::error_code error, std::size_t size) {
    if (error) return end();
    heard();
    if (!closeBy_) {
      host_->received(id_, {static_cast<const char*>(buffer_.data().data()), size},
                      stream_.got_binary(), heardAt_);
    }
    buffer_.clear();
    stream_.async_read(buffer_, handler(&WebSocketConnection::onRead));
  }

  void end() {
    abort();
    host_->ended(id_);
  }

  void writeNext() {
    if (!queue_.empty()) {
      stream_.binary(queue_.front().binary);
      stream_.async_write(boost::asio::buffer(queue_.front().bytes),
                          handler(&WebSocketConnection::onWritten));
    } else if (closeBy_ && stream_.is_open()) {
      stream_.async_close(websocket::close_code::normal,
                          [self = shared_from_this()](beast::error_code) {});
    }
  }

  void onWritten(beast::error_code error, std::size_t /*size*/) {
    if (error) return abort();
    queuedBytes_ -= queue_.front().bytes.size() + kFrameOverheadBytes;
    queue_.pop_front();
    writeNext();
  }

  ConnectionHost* host_;
  ConnectionId id_;
  websocket::stream<Socket, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
  std::list<Frame> queue_;  ///< Its front is being written. A list costs nothing while empty.
  std::size_t queuedBytes_ = 0;
  TokenBucket allowance_{limits::kMessagesPerSecond, limits::kMessageBurst};
  Micros heardAt_;
  std::optional<Micros> closeBy_;
  bool pinging_ = false;
};

}  // namespace

std::shared_ptr<Connection> serveWebSocket(ConnectionHost& host, ConnectionId id, Socket socket,
                                           const BeastRequest& upgrade) {
  auto connection = std::make_shared<WebSocketConnection>(host, id, std::move(socket));
  connection->accept(upgrade);
  return connection;
}

}  // namespace arcade::server
