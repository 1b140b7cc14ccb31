#pragma once

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// The end of a cup: its winners, its awards, and the link to its page.
class PodiumScreen final : public BaseScreen {
 public:
  explicit PodiumScreen(const Session& session) : cupId_(session.room()->cup->id) {}

  Phrase name() const override { return translatable("Podium"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  std::string cupId_;
  float shownSeconds_ = 0;
};

}  // namespace arcade::client
