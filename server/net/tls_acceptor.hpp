#pragma once

#include <atomic>

#include "common/protocol/limits.hpp"
#include "server/net/certificate.hpp"
#include "server/net/connection.hpp"
#include "server/store/base/background_worker.hpp"

namespace arcade::server {

/// Does the TLS handshakes, and watches the certificate's files, on a thread of its own. One
/// handshake takes as long as a tick of some hundred players.
class TlsAcceptor {
 public:
  explicit TlsAcceptor(Certificate certificate) : certificate_(std::move(certificate)) {}

  /// The connection carries on as HTTP under the same id, once its handshake is done.
  std::shared_ptr<Connection> accept(ConnectionHost& host, ConnectionId id, Socket socket);
  /// Call it about once a second. It takes up a renewed certificate, and gives back memory.
  void maintain();
  std::chrono::sys_seconds certificateExpiresAt() const { return expiresAt_; }

 private:
  class Handshake;

  Certificate certificate_;  ///< Only the worker uses it.
  std::atomic<std::chrono::sys_seconds> expiresAt_{certificate_.expiresAt()};
  int recentHandshakes_ = 0;  ///< Since `maintain`.
  bool inBurst_ = false;
  BackgroundWorker worker_{limits::kMaxWaitingHandshakes};
};

}  // namespace arcade::server
