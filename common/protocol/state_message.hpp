#pragma once

#include <optional>
#include <span>

#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

// The `state` message, for clients that do not have the rules. Each lane is encoded once, and each
// client's message is put together from those that it wants.

namespace arcade {

struct LaneReport {
  const PlayerId* id = nullptr;
  Lane present;
  bool alive = true;  ///< From the settled lane, so that it never turns back to true.
};

/// With `brief`, it has no readings but a battle's lives, and no things.
std::string encodeLaneState(const LaneReport& lane, bool brief);
Frame encodeState(Tick tick, std::optional<Tick> limitTick,
                  std::span<const std::string_view> lanes);

}  // namespace arcade
