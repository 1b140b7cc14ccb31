#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The host chooses a cup's races and teams, before its first race.
class CupSetupSheet final : public Screen {
 public:
  /// Holds the cup's timer, so that it does not start meanwhile. Closing puts the timer back as it
  /// was.
  explicit CupSetupSheet(Session& session);

  Phrase name() const override { return translatable("Races and teams"); }
  void show(Page& page) override;

 private:
  void showRaces(Page& page, Rect rect);

  std::vector<CupRace> races_;
  int teams_ = 0;
  bool wasHeld_;
};

}  // namespace arcade::client
