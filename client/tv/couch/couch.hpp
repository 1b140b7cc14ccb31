#pragma once

#include <functional>

#include "client/tv/race/local_players.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// What is printed on the key at a position such as "KeyQ". Empty if the platform cannot tell.
using KeyLabeller = std::function<std::string(const std::string& position)>;

/// The people who play at the big screen's own machine.
class Couch final : public LocalPlayers {
 public:
  explicit Couch(KeyLabeller labeller) : labeller_(std::move(labeller)) {}

  std::vector<LocalPlayer> seated() const override { return {}; }
  std::vector<std::pair<PlayerId, Placement>> heldPieces() const override { return {}; }
  bool seats(const PlayerId& /*id*/) const { return false; }

  void update(AppState& /*app*/) {}
  float footHeight(AppState& /*app*/) const { return 0; }
  void takeInput(Page& /*page*/, InputFrame& /*input*/) {}
  void show(Page& /*page*/) {}

 private:
  KeyLabeller labeller_;
};

}  // namespace arcade::client
