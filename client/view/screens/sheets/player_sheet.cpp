#include "client/view/screens/sheets/player_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/cup_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

constexpr auto kTabs = std::to_array<std::string_view>({"Bests", "Recent runs", "Cups"});
constexpr int kCupsTab = 2;

RunRow rowOf(const RunSummary& run) {
  const std::string place =
      run.place ? ordinal(*run.place) + " of " + std::to_string(run.racers.value_or(0)) : "";
  return {.label = titleOf(run.game, run.mode, run.course),
          .detail =
              listed({place, run.copied ? "Unranked copy" : "", dateText(run.endedAtMs)}, "  ·  "),
          .result = resultText(run.mode, run.score, run.ticks, run.outcome),
          .replay = run.replay,
          .makesGhost = !infoOf(run.mode).isBattle()};
}

std::vector<RunRow> rowsOf(const PlayerPage& player, bool bests) {
  std::vector<RunRow> rows;
  if (!bests) {
    std::transform(player.recent.begin(), player.recent.end(), std::back_inserter(rows), rowOf);
    return rows;
  }
  for (const PlayerPage::Best& best : player.bests) {
    RunRow& row = rows.emplace_back(rowOf(best.run));
    row.rank = best.rank;
    row.detail = ordinal(best.rank) + " of " + std::to_string(best.players) + "  ·  " + row.detail;
  }
  return rows;
}

std::string headingOf(const PlayerPage& player) {
  const int wins = player.battleWins;
  return listed(
      {taggedName(player),
       wins == 0 ? "" : std::to_string(wins) + (wins == 1 ? " battle won" : " battles won")},
      "  ·  ");
}

void showCups(Page& page, Rect rect, std::span<const PlayerPage::Cup> cups) {
  if (cups.empty()) return showRuns(page, rect, {}, "No finished cup yet.");
  std::vector<LinkRow> rows;
  for (const PlayerPage::Cup& cup : cups) {
    rows.push_back({ordinal(cup.place) + " of " + std::to_string(cup.players) + ", " +
                        std::to_string(cup.points) + " points",
                    dateText(cup.endedAtMs)});
  }
  if (const auto chosen = showLinks(page, rect, rows, "Open"))
    page.app.open<CupSheet>(page.app, cups[*chosen].id, CupSheet::Tab::Table);
}

}  // namespace

PlayerSheet::PlayerSheet(AppState& app, const PlayerId& id) {
  player_.load(app.account().download(playerPath(id)));
}

void PlayerSheet::show(Page& page) {
  player_.update();
  const PlayerPage* player = player_.value();
  auto [tabs, room, paging] =
      showListFrame(page, player ? headingOf(*player) : "Player", palette::kGold, 44);
  page.ui.suggestFocus(kTabs[0]);
  if (const auto tab =
          showTabs(page, page.compact() ? tabs : takeLeft(tabs, 520), "Runs", kTabs, tab_)) {
    tab_ = *tab;
    firstRow_ = 0;
  }
  if (player == nullptr) {
    return showRuns(page, room, {}, player_.problem() ? player_.problem()->message : "Loading…");
  }

  if (tab_ == kCupsTab) {
    showPaging(page, paging, firstRow_, kRowsOnSheet, player->cups.size());
    return showCups(page, room, std::span(player->cups).subspan(firstRow_));
  }
  const std::vector<RunRow> rows = rowsOf(*player, tab_ == 0);
  showPaging(page, paging, firstRow_, kRowsOnSheet, rows.size());
  showRuns(page, room, std::span(rows).subspan(firstRow_), "No ranked run yet.");
}

}  // namespace arcade::client
