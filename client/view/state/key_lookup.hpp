#pragma once

#include <string>

#include "client/view/state/account.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// The public id that a server gives to whoever holds `token`, which has 32 hexadecimal digits.
PlayerId playerIdOf(std::string_view token);

/// Finds out whose key a token is, from that player's public page. The token stays on this device:
/// a greeting with it would close the player's other connection, and could rename them.
class KeyLookup {
 public:
  KeyLookup(Account& account, std::string token);

  /// Call it every frame.
  void update() { page_.update(); }
  const std::string& token() const { return token_; }
  /// Null until it is known.
  const PlayerPage* owner() const { return page_.value(); }
  /// A sentence for the player, if the lookup has failed.
  std::optional<Text> failure() const;

 private:
  std::string token_;
  Remote<PlayerPage> page_{parsePlayerPage};
};

}  // namespace arcade::client
