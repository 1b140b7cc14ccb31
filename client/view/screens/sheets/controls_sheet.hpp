#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The player's keys, gamepad buttons, thumb pads and steering.
class ControlsSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Controls"); }
  void show(Page& page) override;

 private:
  void listenForKey(Page& page);
  void showBinding(Page& page, Rect row, GameControl control);

  std::optional<GameControl> choosing_;  ///< The next key or button that is pressed is for this.
};

}  // namespace arcade::client
