#include "client/view/hud/battle/battle_guide.hpp"

#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void showBattleGuide(Page& page, Rect rect, const GameInfo& game) {
  constexpr std::string_view kRules =
      "Points fill the violet bar under you, twice as fast in a boost. A full bar blocks what is "
      "coming at you, or else attacks a rival.";
  Rect inside = showPanel(page, rect, "The last one standing wins");
  const Rect rules = takeTop(inside, inside.h * 0.4F, 4);
  showParagraph(page, kRules, rules,
                {.size = fittingSize(page.canvas, kRules, rules, 16),
                 .color = palette::kMuted.lighter(0.5F)});
  const std::vector<std::string_view>& effects = wordsOf(game).attacks;
  const auto count = static_cast<int>(effects.size());
  for (int kind = 0; kind < count; ++kind) {
    const Rect row = line(inside, kind, count, 4);
    page.canvas.box(row, kAttackColor.alpha(0.14F), 10);
    showText(page, attackTitle(*findGame(game.id, Mode::Battle), kind),
             {row.x + 12, row.centre().y - 9}, {.size = 17, .color = kAttackColor.lighter(0.4F)});
    showText(page, effects[kind], {row.x + 12, row.centre().y + 10},
             {.size = 14, .maxWidth = row.w - 20});
  }
}

}  // namespace arcade::client
