#pragma once

#include "client/core/playback.hpp"
#include "client/view/hud/arena.hpp"
#include "client/view/parts/transport.hpp"
#include "common/courses/coach/advice.hpp"

namespace arcade::client {

/// Loops one moment of a run on the coach's line, with the player's own as a ghost.
class MomentScreen final : public Screen {
 public:
  /// Opens practice, in which the player takes `own` over at `from`. `better` is the same run with
  /// the coach's line, and ends with that line.
  using Practise = void (*)(AppState& app, const Replay& own, Tick from, const Replay& better);

  MomentScreen(const Replay& run, const coach::Advice& advice, Practise practise);

  Phrase name() const override { return translatable("Coach"); }
  void show(Page& page) override;

 private:
  Text tip_;
  Text saving_;
  Tick fromTick_;
  Playback own_;
  Playback better_;
  Practise practise_;
  Arena arena_;
  Transport transport_ = Transport::looping();
};

}  // namespace arcade::client
