#include "client/view/hud/battle/battle_guide.hpp"

#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/rows.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void showBattleGuide(Page& page, Rect rect, const GameInfo& game) {
  constexpr Phrase kRules = translatable(
      "Points fill the violet bar under you, twice as fast in a boost. A full bar blocks what is "
      "coming at you, or else attacks a rival.");
  Rect inside = showPanel(page, rect, tr("The last one standing wins")).inset(4);
  showLines(page, inside, Edge::Top, kRules, {.size = 16, .color = palette::kMuted.lighter(0.5F)});
  std::vector<Row> rows;
  for (const auto& [title, effect] : wordsOf(game).attacks)
    rows.push_back({.label = title, .detail = effect});
  showRows(page, inside, tr("Attacks"), rows);
}

}  // namespace arcade::client
