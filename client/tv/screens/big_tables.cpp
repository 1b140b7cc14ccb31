#include "client/tv/screens/big_tables.hpp"

#include "client/tv/parts/join_panel.hpp"
#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/parts/sofa_text.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/screens/panels/ballot_panel.hpp"
#include "common/sim/order.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

constexpr float kCountFromSeconds = 0.8F;
constexpr float kCountedSeconds = 2;

SofaRow tableRowOf(const msg::Room& room, const CupTables& tables, const CupRow& entry) {
  const msg::Room::Player* seat = seatOf(room, entry.racer.id);
  SofaRow row{.racer = entry.racer,
              .name = distinctName(entry.racer, tables.table),
              .team = entry.team,
              .ready = seat != nullptr && seat->ready,
              .faint = seat == nullptr || !seat->connected};
  if (tables.table.front().points > 0) row.place = entry.place;
  row.spoken = joined({row.place ? ordinal(entry.place) : "", row.name,
                       entry.team ? teamName(*entry.team) : "", pointsText(entry.points),
                       assistText(entry.racer.assist), row.ready ? tr("ready") : "",
                       row.faint ? tr("away") : ""});
  return row;
}

}  // namespace

void showBigHeading(Page& page, Rect& area, const Text& heading, Color color) {
  Rect row = takeTop(area, 80, 8);
  const Rect join = takeRight(row, 290, 16);
  showFittedHeading(page, heading, row, {.size = 44, .color = color});
  showSmallJoinPanel(page, join);
}

void showVote(Page& page, Rect& area) {
  if (!page.app.session()->room()->ballot) return;
  Rect strip = takeBottom(area, 140, 6);
  showFitted(page, tr("Vote on what comes next"), takeTop(strip, 28, 2),
             {.size = 22, .color = palette::kGold});
  showBallot(page, strip);
}

void showBigTable(Page& page, Rect area, const CupTables& tables, float seconds, bool counts) {
  if (!tables.teams.empty()) showTeamTable(page, takeTop(area, 46, 6), tables.teams);
  const std::vector<CupRow>& table = tables.table;
  const bool raced = !table.empty() && table.front().points > 0;
  const bool counting = counts && seconds < kCountedSeconds && !page.calm;
  const float uncounted =
      counting ? saturate((kCountedSeconds - seconds) / (kCountedSeconds - kCountFromSeconds)) : 0;
  // Until there are places, what people look for is who is in their team.
  const std::vector<int> before = orderBy(table.size(), [&](int index) {
    return raced ? table[index].gained - table[index].points : table[index].team.value_or(0);
  });
  std::vector<SofaRow> rows(table.size());
  for (int position = 0; position < std::ssize(before); ++position) {
    const int index = before[position];
    const CupRow& entry = table[index];
    SofaRow& row = rows[counting || !raced ? position : index];
    row = tableRowOf(*page.app.session()->room(), tables, entry);
    row.result =
        std::to_string(entry.points - std::lround(static_cast<float>(entry.gained) * uncounted));
    if (counts && entry.gained > 0) row.gain = '+' + std::to_string(entry.gained);
    if (counting && row.place) row.place = 0;
    if (counts && !counting && index < position)
      row.risen = saturate(kCountedSeconds + 2.5F - seconds);
  }
  showSofaTable(page, area, tr("Cup table"), rows, counts ? seconds - kCountedSeconds : seconds);
}

void drawBigPodium(Page& page, Rect room, std::vector<PodiumStep> steps) {
  constexpr float kLeastNamedHeight = 240;
  steps.resize(std::min<std::size_t>(steps.size(), 7));
  const auto shown = std::max<std::ptrdiff_t>(
      std::count_if(steps.begin(), steps.end(), [](const PodiumStep& it) { return it.place == 1; }),
      3);
  const float stepWidth = room.w / static_cast<float>(shown);
  const bool named = room.h >= kLeastNamedHeight && stepWidth >= 90 &&
                     std::all_of(steps.begin(), steps.begin() + std::min(shown, std::ssize(steps)),
                                 [&](const PodiumStep& it) {
                                   return page.canvas.measure(it.caption, kSofaTextSize * 1.07F) <
                                          std::min(stepWidth, 160.0F) - 17;
                                 });
  for (PodiumStep& step : steps) {
    if (!named) step.caption = {};
  }
  drawPodium(page, room, steps, 1.4F);
}

}  // namespace arcade::client
