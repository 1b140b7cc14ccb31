#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/connection.hpp"

namespace arcade::server {

/// A socket whose writes never wait or fail: what the kernel will not take yet is kept, in order.
/// Beast can therefore write a frame synchronously, which costs no handler. Such writes gather
/// until `flush`, or until they fill a packet. If the socket fails it is closed, and its reader
/// finds out.
class BufferedSocket {
 public:
  using executor_type = Executor;
  using ErrorCode = boost::system::error_code;

  explicit BufferedSocket(Stream stream) : stream_(std::move(stream)) {}

  /// It is kept alive while there is something left to write.
  void setOwner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }
  std::size_t unsentBytes() const { return unsent_.size(); }
  /// Since the last call.
  int takeReadCount() { return stream_.takeReadCount(); }
  void abort() { stream_.close(); }

  void flush() {
    if (awaitsRoom_) return;
    ErrorCode error;
    // With TLS, a write takes one record at most.
    while (unsent_.size() > 0 && !error) unsent_.consume(stream_.write_some(unsent_.data(), error));
    if (error && error != boost::asio::error::would_block) {
      unsent_.clear();
      abort();
    }
    awaitsRoom_ = unsent_.size() > 0;
    if (awaitsRoom_) {
      next_layer().async_wait(Socket::wait_write, [this, owner = owner_.lock()](ErrorCode) {
        awaitsRoom_ = false;
        flush();
      });
    } else if (unsent_.capacity() > kKeptBytes) {
      unsent_.shrink_to_fit();
    }
  }

  // NOLINTBEGIN(readability-identifier-naming): Asio and Beast look for these names.
  Executor get_executor() { return stream_.get_executor(); }
  Socket& next_layer() { return stream_.socket(); }

  // Beast writes synchronously only to a stream that declares these. Nothing calls them.
  std::size_t read_some(const auto& buffers);
  std::size_t read_some(const auto& buffers, ErrorCode& error);
  template <class Handler>
  void async_read_some(const auto& buffers, Handler&& handler) {
    stream_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  std::size_t write_some(const auto& buffers) {
    const std::size_t size =
        boost::asio::buffer_copy(unsent_.prepare(boost::asio::buffer_size(buffers)), buffers);
    unsent_.commit(size);
    if (unsent_.size() >= kPacketBytes) flush();
    return size;
  }
  std::size_t write_some(const auto& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }
  template <class Handler>
  void async_write_some(const auto& buffers, Handler&& handler) {
    const std::size_t size = write_some(buffers);
    flush();
    boost::asio::post(get_executor(), boost::beast::bind_front_handler(
                                          std::forward<Handler>(handler), ErrorCode{}, size));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, BufferedSocket& self,
                             Handler&& handler) {
    self.stream_.endTls();
    boost::beast::websocket::async_teardown(role, self.next_layer(),
                                            std::forward<Handler>(handler));
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  /// Enough for a race's frames, which then need no allocation.
  static constexpr std::size_t kKeptBytes = 256;
  static constexpr std::size_t kPacketBytes = 1200;

  Stream stream_;
  boost::beast::flat_buffer unsent_;
  bool awaitsRoom_ = false;
  std::weak_ptr<void> owner_;
};

}  // namespace arcade::server
