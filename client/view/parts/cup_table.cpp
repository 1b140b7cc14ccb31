#include "client/view/parts/cup_table.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/rows_that_fit.hpp"
#include "common/sim/order.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr float kLeastRowHeight = 21;

/// From 0 to 1 between two moments, starting and ending gently.
float eased(float seconds, float from, float to) {
  const float part = saturate((seconds - from) / (to - from));
  return part * part * (3 - 2 * part);
}

struct RowLook {
  Text name;
  bool own = false;
  bool ready = false;
  bool gone = false;
  bool showsGain = false;
  bool showsPlace = true;
  float counted = 1;  ///< How much of the gain has gone into the points.
};

void drawRow(Page& page, Rect cell, const CupRow& row, const RowLook& look) {
  Canvas& canvas = page.canvas;
  const float size = std::min({cell.h * 0.62F, cell.w / 15, 28.0F});
  const float y = cell.centre().y;
  canvas.box(cell, kPanel.towards(look.own ? kGold : kNight, look.own ? 0.16F : 0.5F), 10);
  const Canvas::Scope scope(canvas);
  canvas.fade(look.gone ? 0.5F : 1);
  const Rect place = takeLeft(cell, size * 1.9F, 0);
  if (look.showsPlace) drawPlace(canvas, place.centre(), size * 0.72F, row.place);
  const Vec figure = takeLeft(cell, size * 1.7F, 0).centre();
  drawCritter(canvas, row.racer, figure + Vec{0, size * 0.2F}, size * 1.2F,
              {.mood = look.ready ? Mood::Happy : Mood::Calm, .seconds = page.seconds});
  if (look.ready) drawTick(canvas, figure + Vec{size * 0.55F, size * 0.4F}, size * 0.38F);
  if (row.team)
    drawEmblem(canvas, takeLeft(cell, size * 1.3F, 0).centre(), size * 0.48F, *row.team);

  const auto uncounted =
      static_cast<int>(std::lround(static_cast<float>(row.gained) * (1 - look.counted)));
  const Rect points = takeRight(cell, size * (row.points < 100 ? 2.3F : 2.9F), 0);
  canvas.text(std::to_string(row.points - uncounted), {points.right() - size * 0.4F, y},
              {.size = size * 1.1F, .align = Align::Right, .maxWidth = points.w - size * 0.4F});
  if (look.showsGain && row.gained > 0) {
    cell.w -= canvas.text('+' + std::to_string(row.gained), {cell.right(), y},
                          {.size = size * 0.85F, .color = kGood, .align = Align::Right});
  }
  drawFitted(page, look.name, cell.inset(2), {.size = size, .color = look.own ? kGold : kText});
}

/// For each row, where it stood before the latest race.
std::vector<int> earlierPositions(const std::vector<CupRow>& rows) {
  const std::vector<int> order = orderBy(rows.size(), [&rows](int index) {
    const CupRow& row = rows[index];
    return std::int64_t{row.gained - row.points} * limits::kMaxSeats + row.racer.seat;
  });
  std::vector<int> positions(rows.size());
  for (int position = 0; position < std::ssize(order); ++position)
    positions[order[position]] = position;
  return positions;
}

Text spokenRow(const CupRow& row, const RowLook& look, bool raced) {
  return joined({raced ? ordinal(row.place) : "", look.name, look.own ? tr("you") : "",
                 row.team ? teamName(*row.team) : "", pointsText(row.points),
                 assistText(row.racer.assist), look.ready ? tr("ready") : "",
                 look.gone ? tr("away") : ""});
}

bool isTied(const CupTables& cup) {
  const auto isShared = [](const auto& rows) { return rows.size() > 1 && rows[1].place == 1; };
  return cup.teams.empty() ? isShared(cup.table) : isShared(cup.teams);
}

}  // namespace

void showCupTable(Page& page, Rect area, const CupTables& cup, const msg::Room* room,
                  float seconds) {
  if (!cup.teams.empty())
    showTeamTable(page, takeTop(area, page.compact() ? 30 : 44, 6), cup.teams);
  const PlayerId self = page.app.account().id().value_or("");
  const int mostLines = std::max(static_cast<int>(area.h / (kLeastRowHeight * page.textScale)), 1);
  float widestEms = 0;
  for (const CupRow& row : cup.table)
    widestEms = std::max(widestEms, page.canvas.measure(row.racer.name, 1));
  const int mostColumns =
      std::clamp(static_cast<int>(area.w / ((widestEms + 11) * 12 * page.textScale)), 1, 3);
  std::vector<CupRow> rows = rowsThatFit(cup.table, mostLines * mostColumns,
                                         [&self](const CupRow& it) { return it.racer.id == self; });
  const bool raced = !rows.empty() && rows.front().points > 0;
  // Until there are places, what people look for is who is in their team.
  if (!raced) {
    const std::vector<CupRow> mixed = std::exchange(rows, {});
    for (const int index :
         orderBy(mixed.size(), [&](int at) { return mixed[at].team.value_or(-1); }))
      rows.push_back(mixed[index]);
  }
  const auto count = static_cast<int>(rows.size());
  const int roomyLines =
      std::max(static_cast<int>(area.h / (page.compact() ? 27 : 34) / page.textScale), 1);
  const int columns = std::clamp((count + roomyLines - 1) / roomyLines, 1, mostColumns);
  const int lines = std::max((count + columns - 1) / columns,
                             static_cast<int>(area.h / (page.compact() ? 44 : 56)));
  const auto cellOf = [&](int index) {
    return column(line(area, index % lines, lines, 3), index / lines, columns, 6);
  };

  if (page.calm) seconds = kTableMoveSeconds;
  const float moved = eased(seconds, 2, kTableMoveSeconds);
  const std::vector<int> earlier = earlierPositions(rows);
  const Ui::Parent list(page.ui, Role::List, tr("Cup table"), area);
  for (int index = 0; index < count; ++index) {
    CupRow& row = rows[index];
    const msg::Room::Player* seat = room != nullptr ? seatOf(*room, row.racer.id) : nullptr;
    if (seat != nullptr) row.racer.assist = std::max(row.racer.assist, seat->racer.assist);
    const RowLook look{.name = distinctName(row.racer, cup.table),
                       .own = row.racer.id == self,
                       .ready = seat != nullptr && seat->ready,
                       .gone = room != nullptr && (seat == nullptr || !seat->connected),
                       .showsGain = room != nullptr,
                       .showsPlace = raced && moved > 0.5F,
                       .counted = eased(seconds, 0.8F, 2)};
    const Rect cell = cellOf(index);
    page.ui.describe({Role::ListItem, spokenRow(row, look, raced), cell});
    const Vec from = cellOf(earlier[index]).centre();
    drawRow(page, around(mix(from, cell.centre(), moved), cell.w, cell.h), row, look);
  }
}

Text buildOffWinnerText(const CupTables& tables, const PlayerId& self) {
  if (tables.table.empty() || isTied(tables)) return tr("A tie for first");
  if (!tables.teams.empty())
    // Translators: A team is called "Stars", "Bolts", "Gems" or "Rings".
    return tr("The {team} win!", {{"team", teamName(tables.teams.front().team)}});
  const Racer& winner = tables.table.front().racer;
  return winner.id == self ? tr("You win!")
                           : tr("{name} wins", {{"name", distinctName(winner, tables.table)}});
}

Text winnerText(const CupTables& cup, const PlayerId& self) {
  if (cup.table.empty()) return tr("The cup is over");
  if (isTied(cup)) {
    const auto won = [](const auto& row) { return row.place == 1; };
    return cup.teams.empty()
               ? trn("{count} player shares the cup!", "{count} players share the cup!",
                     std::count_if(cup.table.begin(), cup.table.end(), won))
               : trn("{count} team shares the cup!", "{count} teams share the cup!",
                     std::count_if(cup.teams.begin(), cup.teams.end(), won));
  }
  if (!cup.teams.empty())
    // Translators: A team is called "Stars", "Bolts", "Gems" or "Rings".
    return tr("The {team} win the cup!", {{"team", teamName(cup.teams.front().team)}});
  const Racer& winner = cup.table.front().racer;
  return winner.id == self
             ? tr("You win the cup!")
             : tr("{name} wins the cup!", {{"name", distinctName(winner, cup.table)}});
}

}  // namespace arcade::client
