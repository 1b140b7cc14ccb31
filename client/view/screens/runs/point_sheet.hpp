#pragma once

#include "client/core/pacer.hpp"
#include "client/view/hud/arena.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

/// Lets the player choose a point of their latest run or their best, and a speed, to practise with.
class PointSheet final : public Screen {
 public:
  /// Without `fromTick` it suggests a point just before the run's first trouble.
  PointSheet(const Replay& latest, std::optional<Replay> best, std::optional<Tick> fromTick,
             int speedPercent);

  Phrase name() const override { return translatable("Choose where to start"); }
  void show(Page& page) override;

 private:
  void moveTo(double clock);
  void suggestPoint();
  /// True if the player wants to start.
  bool showBar(Page& page, Rect bar);

  Pacer shown_;
  std::optional<Pacer> other_;
  bool showsBest_ = false;
  Tick tick_ = 0;
  int speedPercent_;
  Arena arena_;
};

Button speedButton(int percent);
/// 100, 75, 50, and then 100 again.
constexpr int speedAfter(int percent) { return percent > 50 ? percent - 25 : 100; }

}  // namespace arcade::client
