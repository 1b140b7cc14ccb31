#pragma once

#include "client/view/parts/game_preview.hpp"

namespace arcade::client {

/// The way into the tour: the next course to try, and the medals of its game. It leads a newcomer
/// into that course, and anyone else to the map.
class TourCard {
 public:
  static constexpr const char* kId = "tour";

  void show(Page& page, Rect rect, const GameInfo& game);

 private:
  std::optional<GamePreview> preview_;
};

}  // namespace arcade::client
