#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Says that a friend has taken the player's place on a course, and offers their ghost.
class OvertakeSheet final : public Screen {
 public:
  explicit OvertakeSheet(std::vector<TourProgress::Overtake> overtakes)
      : overtakes_(std::move(overtakes)) {}

  /// If there is such news, and the player is neither in a room nor on their way somewhere.
  static void openIfDue(AppState& app, const Screen& over);

  Phrase name() const override { return translatable("Overtaken"); }
  void show(Page& page) override;

 private:
  std::vector<TourProgress::Overtake> overtakes_;  ///< At least one.
};

}  // namespace arcade::client
