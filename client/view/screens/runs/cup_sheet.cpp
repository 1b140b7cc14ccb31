#include "client/view/screens/runs/cup_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/runs/race_replay_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

std::vector<Row> rowsOf(AppState& app, const CupBody& cup) {
  std::vector<Row> rows;
  for (const CupRace& race : cup.races) {
    Row& row = rows.emplace_back();
    const int number = static_cast<int>(rows.size());
    row.label = cup.buildOff ? roundTitle(number, static_cast<int>(cup.races.size()))
                             : raceTitle(number, titleOf(app, race));
    row.id = "race " + std::to_string(rows.size());
    row.verb = translatable("Watch {name}");
    if (!race.standings || race.standings->empty()) continue;
    const CupRace::Standing& winner = race.standings->front();
    row.detail = tr("Won by {name}", {{"name", distinctName(winner.racer, cup.table)}});
    if (!race.buildOff)
      row.result = resultText(race.mode, winner.score, winner.ticks, winner.outcome);
  }
  return rows;
}

}  // namespace

CupSheet::CupSheet(AppState& app, const std::string& id, Tab tab) : tab_(tab) {
  cup_.load(app.account().download(cupPath(id)));
}

void CupSheet::show(Page& page) {
  // Translators: A cup's table of points, and its races.
  constexpr auto kTabs = std::to_array<Phrase>({translatable("Table"), translatable("Races")});
  cup_.update();
  const CupBody* cup = cup_.value();
  Text title = tr("Cup");
  if (cup != nullptr)
    title = cup->buildOff ? buildOffTitle(cup->buildOff->game) : winnerText(*cup, {});
  Panes panes = showSheet(page, title);
  if (const auto tab = showTabs(page, panes.main(), tr("Parts"), kTabs, static_cast<int>(tab_)))
    tab_ = static_cast<Tab>(*tab);
  if (cup == nullptr)
    return showEmptyPanel(page, panes.side(),
                          cup_.problem() ? cup_.problem()->text : tr("Loading…"));
  if (tab_ == Tab::Table) return showCupTable(page, drawPanel(page.canvas, panes.side()), *cup);
  const auto chosen = list_.show(page, panes.side(), tr("Races"), rowsOf(page.app, *cup));
  if (!chosen) return;
  if (const auto& buildOffId = cup->races[*chosen].buildOffId)
    return page.app.open<CupSheet>(page.app, *buildOffId, Tab::Races);
  page.app.open<RaceReplaySheet>(page.app, cup->id, static_cast<int>(*chosen) + 1);
}

}  // namespace arcade::client
