#include "server/lobby/password_gate.hpp"

#include "server/records/identity.hpp"
#include "server/records/names.hpp"

namespace arcade::server {

PasswordGate::PasswordGate(const std::string& password, Limiter& limiter)
    : digest_(password.empty() ? "" : digestOf(password)), limiter_(&limiter) {}

Refusal PasswordGate::check(ConnectionId connection, const std::optional<std::string>& typed,
                            const std::optional<PlayerId>& player) {
  if (!hasPassword()) return std::nullopt;
  if (!typed) return Problem{ErrorCode::PasswordRequired, tr("This server needs a password.")};
  // It covers one try, in case the password has changed since.
  const bool vouchedFor = player && vouchedFor_.erase(*player) > 0;
  if (!vouchedFor) {
    if (auto refusal = limiter_->checkRateLimit(connection, RateLimit::WrongPasswords))
      return refusal;
  }

  const auto password = cleanPassword(*typed);
  // Hashes are compared, so that the time that it takes tells nothing about the password.
  if (password && digestOf(*password) == digest_) {
    if (player) vouchFor(*player);
    return std::nullopt;
  }
  limiter_->chargeRateLimit(connection, RateLimit::WrongPasswords, *typed);
  return Problem{ErrorCode::WrongPassword, tr("That is not this server's password.")};
}

void PasswordGate::vouchFor(const PlayerId& player) {
  if (!hasPassword()) return;
  if (vouchedFor_.size() == 2 * limits::kMaxConnections) vouchedFor_.erase(vouchedFor_.begin());
  vouchedFor_.insert(player);
}

}  // namespace arcade::server
