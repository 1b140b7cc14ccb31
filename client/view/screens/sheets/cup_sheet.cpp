#include "client/view/screens/sheets/cup_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/race_replay_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

std::vector<LinkRow> rowsOf(const CupPage& cup) {
  std::vector<LinkRow> rows;
  for (const CupRace& race : cup.races) {
    LinkRow& row = rows.emplace_back();
    row.label = std::to_string(rows.size()) + ". " + titleOf(race.game, race.mode);
    if (!race.standings || race.standings->empty()) continue;
    const CupRace::Standing& winner = race.standings->front();
    row.detail = "Won by " + distinctName(winner.racer, cup.table) + "  ·  " +
                 resultText(race.mode, winner.score, winner.ticks, winner.outcome);
  }
  return rows;
}

}  // namespace

CupSheet::CupSheet(AppState& app, const std::string& id, Tab tab) : tab_(tab) {
  cup_.load(app.account().download(cupPath(id)));
}

void CupSheet::show(Page& page) {
  constexpr auto kTabs = std::to_array<std::string_view>({"Table", "Races"});
  cup_.update();
  const CupPage* cup = cup_.value();
  auto [tabs, list, paging] =
      showListFrame(page, cup != nullptr ? winnerText(*cup, {}) : "Cup", palette::kGold, 44);
  page.ui.suggestFocus("Back");
  if (const auto tab = showTabs(page, page.compact() ? tabs : takeLeft(tabs, 400), "Parts", kTabs,
                                static_cast<int>(tab_)))
    tab_ = static_cast<Tab>(*tab);
  if (cup == nullptr)
    return showRuns(page, list, {}, cup_.problem() ? cup_.problem()->message : "Loading…");
  if (tab_ == Tab::Table) return showCupTable(page, drawPanel(page.canvas, list), *cup);
  const std::vector<LinkRow> rows = rowsOf(*cup);
  showPaging(page, paging, firstRow_, kRowsOnSheet, rows.size());
  if (const auto chosen = showLinks(page, list, std::span(rows).subspan(firstRow_), "Watch"))
    page.app.open<RaceReplaySheet>(page.app, cup->id, static_cast<int>(firstRow_ + *chosen) + 1);
}

}  // namespace arcade::client
