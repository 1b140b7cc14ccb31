#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A battle's field: a tile for each racer, which empties with their lives, and the attacks that
/// fly between them. A field of one shows only its lives.
void showField(Page& page, Rect box, const RaceView& race, std::optional<int> focusLane);

/// How many are left, and a lane's lives and knock-outs, or its place once it is out.
void showBattleCard(Page& page, Rect card, const RaceView& race, int lane);

int knockOutsBy(const RaceView& race, int lane);
/// As in "2 knock-outs". Empty for none.
Text knockOutsText(int count);

}  // namespace arcade::client
