#pragma once

#include <vector>

#include "client/view/parts/page.hpp"
#include "common/protocol/build_off.hpp"

namespace arcade::client {

/// Someone who plays at the big screen's own machine.
struct LocalPlayer {
  const Session* session = nullptr;  ///< Never null. It is valid for one frame.
  /// What `{action}`, `{duck}` and the other controls are called on their gamepad or keys.
  std::vector<Text::Value> controls;
  bool unplugged = false;
};

/// What the big screen's screens need to know of the people who play at its machine.
class LocalPlayers {
 public:
  virtual ~LocalPlayers() = default;

  /// Those who have a seat, always in the same order.
  virtual std::vector<LocalPlayer> seated() const = 0;
  /// The pieces that they hold over the course, each where it would land.
  virtual std::vector<std::pair<PlayerId, Placement>> heldPieces() const = 0;
};

}  // namespace arcade::client
