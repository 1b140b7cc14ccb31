#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/rows.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// One player's bests, recent runs and cups.
class PlayerSheet final : public Screen {
 public:
  PlayerSheet(AppState& app, const PlayerId& id);

  Phrase name() const override { return translatable("Player"); }
  void show(Page& page) override;

 private:
  Remote<PlayerPage> player_{parsePlayerPage};
  int tab_ = 0;
  PagedRows list_;
};

}  // namespace arcade::client
