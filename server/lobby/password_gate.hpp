#pragma once

#include <unordered_set>

#include "server/room/base/ports.hpp"

namespace arcade::server {

/// Checks the server's password, in a greeting or in an HTTP request.
///
/// An address that has guessed too often is refused even the right password, or the answer would
/// still tell a guesser which is which. That does not apply to a player who has given it before, so
/// a guesser cannot lock out those who share their address.
class PasswordGate {
 public:
  /// With an empty password, everyone passes.
  PasswordGate(const std::string& password, Limiter& limiter);

  bool hasPassword() const { return !digest_.empty(); }
  /// `player` is whoever the token that came with it belongs to.
  Refusal check(ConnectionId connection, const std::optional<std::string>& typed,
                const std::optional<PlayerId>& player);
  /// For a player who has given the password, here or to another process.
  void vouchFor(const PlayerId& player);

 private:
  std::string digest_;
  Limiter* limiter_;
  std::unordered_set<PlayerId> vouchedFor_;
};

}  // namespace arcade::server
