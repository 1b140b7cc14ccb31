#include "client/net/network.hpp"

#include <deque>

#include <boost/asio/connect.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace arcade::client {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;

struct Network::Context {
  /// Loading the system's certificates is slow, so it waits for the first secure link.
  asio::ssl::context& tls() {
    if (!tlsContext) {
      tlsContext.emplace(asio::ssl::context::tls_client);
      tlsContext->set_default_verify_paths();
      tlsContext->set_verify_mode(asio::ssl::verify_peer);
    }
    return *tlsContext;
  }

  std::optional<asio::ssl::context> tlsContext;
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
  asio::signal_set signals{io};
  bool interrupted = false;
};

namespace {

using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using TlsSocket = asio::ssl::stream<Socket>;

constexpr std::size_t kMaxQueuedFrames = 4096;

/// One attempt at a connection. Its pending operations keep it alive after its link has moved on.
class Channel {
 public:
  virtual ~Channel() = default;
  virtual void send(Frame frame) = 0;
  virtual void close() = 0;
  virtual std::optional<LinkEvent> poll() = 0;
};

template <class Transport>
class BeastChannel final : public Channel,
                           public std::enable_shared_from_this<BeastChannel<Transport>> {
 public:
  template <class... Tls>
  BeastChannel(asio::io_context& io, ServerAddress address, Tls&... tls)
      : address_(std::move(address)), resolver_(io), closeTimer_(io), stream_(io, tls...) {}

  void open() {
    resolver_.async_resolve(address_.host, std::to_string(address_.port),
                            then([this](const tcp::resolver::results_type& endpoints) {
                              asio::async_connect(socket(), endpoints,
                                                  then([this](const auto&) { secure(); }));
                            }));
  }

  void send(Frame frame) override {
    if (ended_ || !stream_.is_open()) return;
    if (outgoing_.size() == kMaxQueuedFrames) return fail("it has stopped reading");
    outgoing_.push_back(std::move(frame));
    if (outgoing_.size() == 1) writeNext();
  }

  void close() override {
    if (ended_ || !stream_.is_open()) return abort();
    closing_ = true;
    closeTimer_.expires_after(limits::kClosing);
    closeTimer_.async_wait(then([this] { abort(); }));
    if (outgoing_.empty()) writeNext();
  }

  std::optional<LinkEvent> poll() override {
    if (events_.empty()) return std::nullopt;
    LinkEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
  }

 private:
  static constexpr bool kSecure = std::is_same_v<Transport, TlsSocket>;

  Socket& socket() { return beast::get_lowest_layer(stream_); }

  /// A completion handler that keeps the channel alive, and goes on only if all is well.
  template <class Next>
  auto then(Next next) {
    return
        [self = this->shared_from_this(), next](beast::error_code error, const auto&... results) {
          if (self->ended_) return;
          if (error) return self->fail(self->explain(error));
          next(results...);
        };
  }

  void secure() {
    beast::error_code ignored;
    std::ignore = socket().set_option(tcp::no_delay(true), ignored);
    if constexpr (kSecure) {
      SSL* tls = stream_.next_layer().native_handle();
      // OpenSSL checks the certificate against either kind of host, but SNI is for names alone.
      SSL_set1_host(tls, address_.host.c_str());
      std::ignore = asio::ip::make_address(address_.host, ignored);
      if (ignored) SSL_set_tlsext_host_name(tls, address_.host.c_str());
      stream_.next_layer().async_handshake(TlsSocket::client, then([this] { upgrade(); }));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream_.auto_fragment(false);
    stream_.read_message_max(limits::kMaxServerMessageBytes);
    stream_.async_handshake(address_.authority(), address_.prefix + "/ws", then([this] {
                              events_.emplace_back(LinkOpened{});
                              read();
                            }));
  }

  void read() {
    stream_.async_read(buffer_, then([this](std::size_t) {
                         if (events_.size() == kMaxQueuedFrames) return fail("it sends too much");
                         events_.emplace_back(
                             Frame{beast::buffers_to_string(buffer_.data()), stream_.got_binary()});
                         buffer_.clear();
                         read();
                       }));
  }

  void writeNext() {
    if (!outgoing_.empty()) {
      stream_.binary(outgoing_.front().binary);
      stream_.async_write(asio::buffer(outgoing_.front().bytes), then([this](std::size_t) {
                            outgoing_.pop_front();
                            writeNext();
                          }));
    } else if (closing_ && stream_.is_open()) {
      stream_.async_close(beast::websocket::close_code::normal, then([this] { abort(); }));
    }
  }

  std::string explain(beast::error_code error) {
    if constexpr (kSecure) {
      const auto verdict = SSL_get_verify_result(stream_.next_layer().native_handle());
      if (verdict != X509_V_OK) {
        return std::string("its certificate is not trusted (") +
               X509_verify_cert_error_string(verdict) + ")";
      }
    }
    if (error == asio::error::connection_refused) return "no server is listening there";
    if (error == asio::error::host_not_found || error == asio::error::host_not_found_try_again) {
      return "no such host was found";
    }
    if (error == beast::websocket::error::upgrade_declined)
      return "it does not accept players there";
    if (error == beast::websocket::error::closed || error == asio::error::eof) return "it hung up";
    return error.message();
  }

  void fail(std::string reason) {
    events_.emplace_back(LinkClosed{std::move(reason)});
    abort();
  }

  void abort() {
    ended_ = true;
    resolver_.cancel();
    closeTimer_.cancel();
    beast::error_code ignored;
    std::ignore = socket().close(ignored);
  }

  ServerAddress address_;
  tcp::resolver resolver_;
  asio::steady_timer closeTimer_;
  beast::websocket::stream<Transport, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
  std::deque<Frame> outgoing_;  ///< Its front is being written.
  std::deque<LinkEvent> events_;
  bool closing_ = false;
  bool ended_ = false;
};

class BeastLink final : public Link {
 public:
  BeastLink(Network::Context& context, ServerAddress address)
      : context_(&context), address_(std::move(address)) {}
  BeastLink(const BeastLink&) = delete;
  BeastLink& operator=(const BeastLink&) = delete;
  ~BeastLink() override { BeastLink::close(); }

  std::string address() const override { return address_.url(); }

  void open() override {
    close();
    address_.secure ? openWith<TlsSocket>(context_->tls()) : openWith<Socket>();
  }

  void send(Frame frame) override {
    if (channel_) channel_->send(std::move(frame));
  }

  void close() override {
    if (channel_) std::exchange(channel_, nullptr)->close();
  }

  std::optional<LinkEvent> poll() override { return channel_ ? channel_->poll() : std::nullopt; }

 private:
  template <class Transport, class... Tls>
  void openWith(Tls&... tls) {
    auto channel = std::make_shared<BeastChannel<Transport>>(context_->io, address_, tls...);
    channel->open();
    channel_ = std::move(channel);
  }

  Network::Context* context_;
  ServerAddress address_;
  std::shared_ptr<Channel> channel_;
};

}  // namespace

Micros steadyNow() {
  return std::chrono::duration_cast<Micros>(std::chrono::steady_clock::now().time_since_epoch());
}

Network::Network() : context_(std::make_unique<Context>()) {}

Network::~Network() = default;

std::unique_ptr<Link> Network::link(ServerAddress address) {
  return std::make_unique<BeastLink>(*context_, std::move(address));
}

void Network::catchSignals() {
  context_->signals.add(SIGINT);
  context_->signals.add(SIGTERM);
  context_->signals.async_wait(
      [context = context_.get()](beast::error_code, int) { context->interrupted = true; });
}

bool Network::interrupted() const { return context_->interrupted; }

void Network::run(Micros duration) {
  context_->io.run_for(duration);
  context_->io.poll();
}

}  // namespace arcade::client
