#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The hats, colours and trails that the tour's points unlock.
class LooksSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Your look"); }
  void show(Page& page) override;

 private:
  int part_ = 0;
};

}  // namespace arcade::client
