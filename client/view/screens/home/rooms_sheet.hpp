#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/rows.hpp"

namespace arcade::client {

/// The public rooms. It closes when the player enters one.
class RoomsSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Public rooms"); }
  void show(Page& page) override;

 private:
  Micros refreshAt_{};
  PagedRows list_;
  bool watches_ = false;
};

}  // namespace arcade::client
