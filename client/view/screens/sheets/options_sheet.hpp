#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The volumes, vibration and motion of this device.
class OptionsSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Options"); }
  void show(Page& page) override;

 private:
  bool playsMusic_ = false;  ///< Once its volume has been touched, so that the player hears it.
};

}  // namespace arcade::client
