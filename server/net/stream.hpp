#pragma once

#include <memory>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <openssl/types.h>

namespace arcade::server {

// A concrete executor spares every operation the cost of a type-erased one.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

struct FreeTlsSession {
  void operator()(SSL* session) const;
};
using TlsSession = std::unique_ptr<SSL, FreeTlsSession>;

/// A socket that never blocks, with or without TLS. OpenSSL reads and writes the socket itself, and
/// holds a buffer only during a call. Asio's `ssl::stream` would keep four for each connection.
class Stream {
 public:
  using ErrorCode = boost::system::error_code;

  /// `tls` has finished its handshake on `socket`.
  explicit Stream(Socket socket, TlsSession tls = nullptr);

  bool secure() const { return tls_ != nullptr; }
  Socket& socket() { return socket_; }
  void close();
  /// Tells a TLS peer that nothing more will be sent.
  void endTls();
  /// Call it when the socket is readable. True if that is only because the peer has stopped
  /// sending.
  bool peerHasEnded();
  /// How often it has been read since the last call.
  int takeReadCount() { return std::exchange(reads_, 0); }

  // NOLINTBEGIN(readability-identifier-naming): Asio and Beast look for these names.
  using executor_type = Executor;
  Executor get_executor() { return socket_.get_executor(); }

  /// After `would_block`, the next write must begin with the same bytes.
  std::size_t write_some(boost::asio::const_buffer bytes, ErrorCode& error) {
    return tls_ ? writeTls(bytes, error) : socket_.write_some(bytes, error);
  }

  template <class Handler>
  void async_read_some(const auto& buffers, Handler&& handler) {
    // With one buffer Asio calls `recv`, which costs less than `recvmsg`.
    const auto buffer = firstOf<boost::asio::mutable_buffer>(buffers);
    if (!tls_) {
      ++reads_;
      return socket_.async_read_some(buffer, std::forward<Handler>(handler));
    }
    if (buffer.size() == 0 || holdsUnreadBytes())
      return transfer(&Stream::readTls, buffer, Socket::wait_read, std::forward<Handler>(handler));
    // A read that finds nothing would cost a system call and a buffer.
    transferWhenReady(&Stream::readTls, buffer, Socket::wait_read, std::forward<Handler>(handler));
  }

  template <class Handler>
  void async_write_some(const auto& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    transfer(&Stream::writeTls, firstOf<boost::asio::const_buffer>(buffers), Socket::wait_write,
             std::forward<Handler>(handler));
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  template <class Buffer>
  static Buffer firstOf(const auto& buffers) {
    for (auto it = boost::asio::buffer_sequence_begin(buffers);
         it != boost::asio::buffer_sequence_end(buffers); ++it) {
      if (const Buffer buffer = *it; buffer.size() > 0) return buffer;
    }
    return {};
  }

  /// Calls `attempt` now, and again each time that the socket is ready, until it does not block.
  template <class Attempt, class Buffer, class Handler>
  void transfer(Attempt attempt, Buffer buffer, Socket::wait_type wait, Handler handler) {
    ErrorCode error;
    const std::size_t size = buffer.size() == 0 ? 0 : (this->*attempt)(buffer, error);
    if (error == boost::asio::error::would_block)
      return transferWhenReady(attempt, buffer, wait, std::move(handler));
    boost::asio::post(get_executor(),
                      boost::beast::bind_front_handler(std::move(handler), error, size));
  }

  template <class Attempt, class Buffer, class Handler>
  void transferWhenReady(Attempt attempt, Buffer buffer, Socket::wait_type wait, Handler handler) {
    socket_.async_wait(
        wait, [this, attempt, buffer, wait, handler = std::move(handler)](ErrorCode error) mutable {
          const std::size_t size = error ? 0 : (this->*attempt)(buffer, error);
          if (error == boost::asio::error::would_block)
            return transferWhenReady(attempt, buffer, wait, std::move(handler));
          handler(error, size);
        });
  }

  /// OpenSSL calls it for each record. It ends a session that sends too many without data, such as
  /// key updates, which one read would otherwise go on with for as long as they come.
  static void noteRecord(int sent, int version, int type, const void* bytes, std::size_t size,
                         SSL* tls, void* stream);
  bool holdsUnreadBytes() const;
  std::size_t readTls(boost::asio::mutable_buffer bytes, ErrorCode& error);
  std::size_t writeTls(boost::asio::const_buffer bytes, ErrorCode& error);
  /// Runs an OpenSSL call that returns 1 if it succeeds.
  ErrorCode callTls(auto call);

  Socket socket_;
  TlsSession tls_;
  int reads_ = 0;
  int recordDebt_ = 0;
};

}  // namespace arcade::server
