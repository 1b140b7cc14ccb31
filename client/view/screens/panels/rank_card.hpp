#pragma once

#include "client/view/parts/page.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// What became of the player's run: their rank, whether it was their best, and whom to beat next.
class RankCard {
 public:
  struct Verdict {
    Text headline;
    Text detail;
    Color color = palette::kText;
  };

  /// At the bottom of `area`. `own` is null while the results are on their way.
  void show(Page& page, Rect& area, const msg::Results::Standing* own);

 private:
  Verdict describe(AppState& app, const msg::Results::Standing& own);

  Remote<BoardPage> neighbours_{parseBoardPage};
  bool asked_ = false;
};

}  // namespace arcade::client
