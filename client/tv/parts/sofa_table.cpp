#include "client/tv/parts/sofa_table.hpp"

#include "client/tv/parts/sofa_text.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/parts.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr float kPlaceWidth = 36;
constexpr float kFigureWidth = 34;
constexpr float kEmblemWidth = 22;
constexpr float kReadingGap = 7;
constexpr float kColumnGap = 6;
constexpr float kRowGap = 3;
constexpr float kTwoLinePitch = 2 * kSofaTextSize * kLineSpacing + kRowGap + 1;
/// A short list is drawn up to this much larger.
constexpr float kMostEnlargement = 1.45F;

/// What a row needs to show its name on one line.
float widthWanted(Canvas& canvas, const SofaRow& row) {
  float width = kFigureWidth + 5 * kReadingGap;
  if (row.place) width += kPlaceWidth;
  if (row.team) width += kEmblemWidth;
  for (const Text* text : {&row.name, &row.gain, &row.result})
    width += canvas.measure(*text, kSofaTextSize);
  return width;
}

void describeRow(Page& page, Rect cell, const SofaRow& row) {
  const Text plain = joined({row.place ? ordinal(*row.place) : "", row.name, row.result});
  page.ui.describe({Role::ListItem, row.spoken.empty() ? plain : row.spoken, cell});
}

void drawSofaRow(Page& page, Rect cell, const SofaRow& row) {
  Canvas& canvas = page.canvas;
  const Color ground = row.raised ? kRaised : kPanel.towards(kNight, 0.35F);
  canvas.box(cell, ground.towards(kGood.darker(0.5F), row.risen), 10);
  const float y = cell.centre().y;
  const Vec medal = takeLeft(cell, row.place ? kPlaceWidth : 4, 0).centre();
  if (row.place > 0) drawPlace(canvas, medal, 14.5F, *row.place);
  const Vec figure = takeLeft(cell, kFigureWidth, 2).centre();
  drawCritter(canvas, row.racer, figure + Vec{0, 4}, 22,
              {.mood = row.ready ? Mood::Happy : Mood::Calm, .seconds = page.seconds});
  if (row.ready) drawTick(canvas, figure + Vec{8, 8}, 6.5F);
  if (row.risen > 0)
    drawChevron(canvas, figure - Vec{14, 0}, {0, -6}, 3.5F, kGood.alpha(row.risen));
  if (row.team) drawEmblem(canvas, takeLeft(cell, kEmblemWidth, 0).centre(), 9, *row.team);
  cell.w -= kReadingGap;
  const auto drawReading = [&](const Text& text, Color color, float gap) {
    const TextStyle right{.size = kSofaTextSize, .color = color, .align = Align::Right};
    if (!text.empty()) cell.w -= gap + canvas.text(text, {cell.right(), y}, right);
  };
  drawReading(row.result, row.resultColor, row.gain.empty() ? kReadingGap : 2 * kReadingGap);
  drawReading(row.gain, kGood, kReadingGap);
  const TextStyle style{
      .size = kSofaTextSize, .color = kText.alpha(row.faint ? 0.6F : 1), .maxWidth = cell.w};
  const bool tall = cell.h > kSofaTextSize * 2;
  if (tall && wrap(canvas, row.name, kSofaTextSize, {cell.w, cell.h}).size == kSofaTextSize) {
    drawFitted(page, row.name, cell, style);
  } else {
    drawName(canvas, row.name, {cell.x, y}, style);
  }
}

}  // namespace

void showSofaRow(Page& page, Rect cell, const SofaRow& row) {
  describeRow(page, cell, row);
  drawSofaRow(page, cell, row);
}

RowRange turnPages(Canvas& canvas, Rect dots, int count, int perPage, float seconds) {
  const int pages = std::max((count + perPage - 1) / perPage, 1);
  const int shown = static_cast<int>(std::max(seconds, 0.0F) / kPageSeconds) % pages;
  const Rect row = around(dots.centre(), std::min(dots.w, 14 * static_cast<float>(pages)), dots.h);
  for (int index = 0; index < pages && pages > 1; ++index)
    canvas.circle(column(row, index, pages, 0).centre(), 3.5F, index == shown ? kGold : kRaised);
  return {shown * perPage, std::min(count, (shown + 1) * perPage)};
}

void showSofaTable(Page& page, Rect area, const Text& label, std::span<const SofaRow> rows,
                   float seconds) {
  if (rows.empty()) return;
  const Ui::Parent list(page.ui, Role::List, label, area);
  const auto count = static_cast<int>(rows.size());
  float widest = 0;
  for (const SofaRow& row : rows) widest = std::max(widest, widthWanted(page.canvas, row));
  // With room for points to grow a digit, so that counting them up changes no column.
  widest = std::ceil(widest / 24) * 24;
  const Rect dots = takeBottom(area, 10, 0);
  const float leastPitch =
      widest > area.w && area.h > kTwoLinePitch ? kTwoLinePitch : kSofaRowPitch;
  const int mostLines = std::max(static_cast<int>((area.h + kRowGap) / leastPitch), 1);
  const int mostColumns =
      std::max(static_cast<int>((area.w + kColumnGap) / (widest + kColumnGap)), 1);
  const int columns = std::min((count + mostLines - 1) / mostLines, mostColumns);
  const int lines = std::min((count + columns - 1) / columns, mostLines);
  const float scale =
      std::clamp(std::min((area.h + kRowGap) / static_cast<float>(lines) / leastPitch,
                          column(area, 0, columns, kColumnGap).w / widest),
                 1.0F, kMostEnlargement);
  const auto [first, end] = turnPages(page.canvas, dots, count, lines * columns, seconds);
  for (int index = first; index < end; ++index) {
    Rect cell = column(area, (index - first) / lines, columns, kColumnGap);
    cell.y += static_cast<float>((index - first) % lines) * leastPitch * scale;
    cell.h = (leastPitch - kRowGap) * scale;
    describeRow(page, cell, rows[index]);
    const Canvas::Scope scope(page.canvas);
    page.canvas.translate({cell.x, cell.y});
    page.canvas.scale(scale);
    drawSofaRow(page, {0, 0, cell.w / scale, cell.h / scale}, rows[index]);
  }
}

}  // namespace arcade::client
