#include "server/net/tls_acceptor.hpp"

#include <malloc.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include "server/net/http_fields.hpp"

namespace arcade::server {

/// It waits for its socket on the rooms' thread, and takes each step on the worker.
class TlsAcceptor::Handshake final : public Connection,
                                     public std::enable_shared_from_this<Handshake> {
 public:
  Handshake(TlsAcceptor& acceptor, ConnectionHost& host, ConnectionId id, Socket socket)
      : acceptor_(&acceptor),
        host_(&host),
        id_(id),
        socket_(std::move(socket)),
        deadline_(host.now() + limits::kHandshake) {
    boost::system::error_code ignored;
    std::ignore = socket_.non_blocking(true, ignored);
  }

  void stepWhen(Socket::wait_type ready) {
    socket_.async_wait(ready, [self = shared_from_this()](boost::system::error_code error) {
      if (error || self->closed_) return self->host_->ended(self->id_);
      self->stepOnWorker();
    });
  }

  /// The descriptor stays open, since the worker may be using it. Any wait ends.
  void close() override {
    closed_ = true;
    boost::system::error_code ignored;
    std::ignore = socket_.shutdown(Socket::shutdown_both, ignored);
  }

  void enforceDeadlines(Micros now) override {
    if (now >= deadline_) close();
  }

  void forgiveStall(Micros stall, Micros /*now*/) override { deadline_ += stall; }

 private:
  enum class Step : std::uint8_t { Done, WantsRead, WantsWrite, Left, PlainHttp, Failed };

  void stepOnWorker() {
    const bool taken =
        acceptor_->worker_.tryRun([self = shared_from_this(), executor = socket_.get_executor(),
                                   descriptor = socket_.native_handle()]() mutable {
          const Step step = self->takeStep(descriptor);
          // Moved, so that the last reference is never dropped on the worker.
          boost::asio::post(executor, [self = std::move(self), step] { self->carryOn(step); });
        });
    if (!taken) refuse("busy");
  }

  Step takeStep(int descriptor) {
    if (!tls_) {
      tls_.reset(SSL_new(acceptor_->certificate_.context()));
      if (!tls_ || SSL_set_fd(tls_.get(), descriptor) != 1) return Step::Failed;
    }
    const int fault = SSL_get_error(tls_.get(), SSL_accept(tls_.get()));
    const int reason = ERR_GET_REASON(ERR_peek_error());
    ERR_clear_error();
    switch (fault) {
      case SSL_ERROR_NONE:
        return Step::Done;
      case SSL_ERROR_WANT_READ:
        return Step::WantsRead;
      case SSL_ERROR_WANT_WRITE:
        return Step::WantsWrite;
      case SSL_ERROR_SSL:
        return reason == SSL_R_HTTP_REQUEST ? Step::PlainHttp : Step::Failed;
      default:
        return Step::Left;
    }
  }

  void carryOn(Step step) {
    if (closed_ || step == Step::Left) return host_->ended(id_);
    if (step == Step::WantsRead) return stepWhen(Socket::wait_read);
    if (step == Step::WantsWrite) return stepWhen(Socket::wait_write);
    if (step == Step::Done)
      return host_->secured(id_,
                            serveHttp(*host_, id_, Stream(std::move(socket_), std::move(tls_))));
    if (step == Step::PlainHttp) askForHttps();
    refuse("bad_handshake");
  }

  void askForHttps() {
    boost::system::error_code ignored;
    // Closing with the request unread would reset the connection, and the reply could be lost.
    std::string request(limits::kMaxHeaderBytes, '\0');
    socket_.read_some(boost::asio::buffer(request), ignored);
    const std::string reply = closingReply(
        "400 Bad Request",
        {ErrorCode::BadRequest, "This server uses TLS, so its address begins with https://."});
    socket_.write_some(boost::asio::buffer(reply), ignored);
  }

  void refuse(const char* reason) {
    host_->refused(id_, reason);
    host_->ended(id_);
  }

  TlsAcceptor* acceptor_;
  ConnectionHost* host_;
  ConnectionId id_;
  Socket socket_;
  TlsSession tls_;
  Micros deadline_;
  bool closed_ = false;
};

std::shared_ptr<Connection> TlsAcceptor::accept(ConnectionHost& host, ConnectionId id,
                                                Socket socket) {
  auto handshake = std::make_shared<Handshake>(*this, host, id, std::move(socket));
  handshake->stepWhen(Socket::wait_read);
  ++recentHandshakes_;
  return handshake;
}

void TlsAcceptor::maintain() {
  constexpr int kBurstHandshakes = 100;
  const int recent = std::exchange(recentHandshakes_, 0);
  const bool burstEnded = std::exchange(inBurst_, recent >= kBurstHandshakes) && !inBurst_;
  worker_.tryRun([this, burstEnded] {
    certificate_.refresh();
    expiresAt_ = certificate_.expiresAt();
    // The handshakes' buffers have left holes between the sessions, which `free` cannot give back.
    if (burstEnded) malloc_trim(0);
  });
}

}  // namespace arcade::server
