#include "client/view/screens/sheets/sheet_parts.hpp"

#include "client/view/parts/wording.hpp"

namespace arcade::client {

Panes showSheet(Page& page, const Text& heading, Color accent) {
  drawBackdrop(page, accent);
  Panes panes(page);
  Rect header = take(panes.main(), Edge::Top, 50);
  const Rect back =
      takeRight(header, page.canvas.measure(tr("Back"), page.textSize(18)) + 40).inset(2);
  showFittedHeading(page, heading, header, {.size = 32, .shadow = true});
  closeIf(page, button(page, back, {tr("Back"), Tone::Quiet}));
  page.ui.suggestFocus("Back");
  return panes;
}

bool closeIf(Page& page, bool activated) {
  if (!activated && !page.ui.take(Command::Back)) return false;
  page.app.navigator().goBack();
  return true;
}

const GameInfo* showGameTabs(Page& page, Rect& area, const GameInfo& chosen) {
  const auto games = currentGames();
  std::vector<Text> titles;
  int shown = 0;
  for (const GameInfo* game : games) {
    if (game->id == chosen.id) shown = static_cast<int>(titles.size());
    titles.push_back(wordsOf(*game).title);
  }
  const auto tab = showTabs(page, area, tr("Game"), titles, shown);
  return tab ? games[*tab] : nullptr;
}

void showSwitch(Page& page, Rect& area, const Text& name, bool& on) {
  if (button(page, take(area, Edge::Top, kControlHeight),
             {.label = on ? tr("{option}: on", {{"option", name}})
                          : tr("{option}: off", {{"option", name}}),
              .tone = on ? Tone::Chosen : Tone::Plain,
              .id = english(name),
              .cycles = true}))
    on = !on;
}

int showPercent(Page& page, Rect& area, const Text& name, int percent, const Text& less,
                const Text& more) {
  constexpr int kStepPercent = 20;
  Rect row = take(area, Edge::Top, kControlHeight);
  const Ui::Parent group(page.ui, Role::Group, name, row);
  showFitted(page, joined({name, percentText(percent)}, " "), takeLeft(row, row.w - 150),
             {.size = 20});
  int step = 0;
  if (button(page, column(row, 0, 2, 6), {.label = "–", .name = less, .cycles = true}))
    step = -kStepPercent;
  if (button(page, column(row, 1, 2, 6), {.label = "+", .name = more, .cycles = true}))
    step = kStepPercent;
  return step;
}

}  // namespace arcade::client
