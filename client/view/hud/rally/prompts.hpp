#pragma once

#include <array>
#include <optional>

#include "client/view/hud/rally/thumb_pads.hpp"

namespace arcade::client {

/// Teaches a rally's controls in the first run. It names each one at the moment when the autopilot
/// would use it, until the player has used it a few times.
class Prompts {
 public:
  /// Returns the control that is due now, if the player is still learning it.
  std::optional<RallyControl> show(Page& page, const RallyLayout& layout, const GameInfo& game,
                                   const LaneView& own);

 private:
  void countUses(Settings& settings, const GameInfo& game, const LaneView& own);

  std::array<int, enumNames(RallyControl{}).size()> uses_{};
  std::optional<Lane> seen_;
  Text announced_;
};

}  // namespace arcade::client
