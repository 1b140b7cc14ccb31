#include "server/net/stream.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace arcade::server {

namespace {

/// A record adds this much debt, and a read that brings data takes off one more. So after a few,
/// only one record in so many may be without data.
constexpr int kDebtPerRecord = 64;
constexpr int kMaxRecordDebt = 8 * kDebtPerRecord;

}  // namespace

void FreeTlsSession::operator()(SSL* session) const { SSL_free(session); }

Stream::Stream(Socket socket, TlsSession tls) : socket_(std::move(socket)), tls_(std::move(tls)) {
  ErrorCode ignored;
  std::ignore = socket_.non_blocking(true, ignored);
  if (!tls_) return;
  // Otherwise a record's header and its body take a system call each.
  SSL_set_read_ahead(tls_.get(), 1);
  SSL_set_msg_callback(tls_.get(), &Stream::noteRecord);
}

void Stream::noteRecord(int sent, int /*version*/, int type, const void* /*bytes*/,
                        std::size_t /*size*/, SSL* tls, void* stream) {
  if (sent != 0 || type != SSL3_RT_HEADER) return;
  int& debt = static_cast<Stream*>(stream)->recordDebt_;
  debt += kDebtPerRecord;
  // OpenSSL then drops this record, and reports the end of the stream.
  if (debt > kMaxRecordDebt) SSL_set_shutdown(tls, SSL_get_shutdown(tls) | SSL_RECEIVED_SHUTDOWN);
}

void Stream::close() {
  ErrorCode ignored;
  std::ignore = socket_.close(ignored);
}

Stream::ErrorCode Stream::callTls(auto call) {
  // OpenSSL still has the descriptor's number, which may be another client's by now.
  if (!socket_.is_open()) return boost::asio::error::bad_descriptor;
  // For each call, since a stream can be moved.
  SSL_set_msg_callback_arg(tls_.get(), this);
  const int result = call(tls_.get());
  if (result == 1) return {};
  const int fault = SSL_get_error(tls_.get(), result);
  // Errors gather for each thread, and one left over would be taken for another connection's.
  ERR_clear_error();
  if (fault == SSL_ERROR_WANT_READ || fault == SSL_ERROR_WANT_WRITE)
    return boost::asio::error::would_block;
  if (fault == SSL_ERROR_ZERO_RETURN) return boost::asio::error::eof;
  return boost::asio::error::connection_reset;
}

bool Stream::holdsUnreadBytes() const { return SSL_has_pending(tls_.get()) == 1; }

std::size_t Stream::readTls(boost::asio::mutable_buffer bytes, ErrorCode& error) {
  ++reads_;
  std::size_t size = 0;
  error = callTls([&](SSL* tls) { return SSL_read_ex(tls, bytes.data(), bytes.size(), &size); });
  if (size > 0 && SSL_pending(tls_.get()) == 0)
    recordDebt_ = std::max(recordDebt_ - kDebtPerRecord - 1, 0);
  return size;
}

std::size_t Stream::writeTls(boost::asio::const_buffer bytes, ErrorCode& error) {
  std::size_t size = 0;
  error = callTls([&](SSL* tls) { return SSL_write_ex(tls, bytes.data(), bytes.size(), &size); });
  return size;
}

void Stream::endTls() {
  if (tls_) std::ignore = callTls(SSL_shutdown);
}

bool Stream::peerHasEnded() {
  ErrorCode error;
  if (!tls_) return socket_.available(error) == 0;
  error = callTls([](SSL* tls) {
    char byte = 0;
    return SSL_peek(tls, &byte, 1);
  });
  return error && error != boost::asio::error::would_block;
}

}  // namespace arcade::server
