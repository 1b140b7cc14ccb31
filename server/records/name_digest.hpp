#pragma once

#include "common/protocol/ids.hpp"
#include "common/protocol/scores.hpp"
#include "common/sim/wire.hpp"

namespace arcade::server {

/// What stands in the place of someone who has been deleted or banned.
inline constexpr const char* kFormerPlayer = "Former player";

/// Recognises a name that a player may not use again, without keeping that name.
inline std::string nameDigestOf(const PlayerId& id, std::string_view name) {
  return hexOf(hashBytes(name, hashBytes(id)));
}

}  // namespace arcade::server
