#pragma once

#include <optional>
#include <span>

#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

namespace arcade {

struct LaneReport {
  const PlayerId* id = nullptr;
  Lane present;
  bool alive = true;  ///< From the settled lane, so that it never turns back to true.
};

/// The `state` message, for clients that do not have the rules.
Frame encodeState(Tick tick, std::optional<Tick> limitTick, std::span<const LaneReport> lanes);

}  // namespace arcade
