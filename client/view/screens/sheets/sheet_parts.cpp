#include "client/view/screens/sheets/sheet_parts.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/player_sheet.hpp"
#include "client/view/screens/sheets/replay_sheet.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showRun(Page& page, Rect row, const RunRow& run) {
  Canvas& canvas = page.canvas;
  AppState& app = page.app;
  const float y = row.centre().y;
  const Ui::Parent item(page.ui, Role::ListItem,
                        listed({run.rank ? ordinal(*run.rank) : "", run.label, run.own ? "you" : "",
                                run.result, run.detail}),
                        row);
  canvas.box(row, run.own ? kGold.alpha(0.14F) : kNight.alpha(0.45F), 10);
  const Rect buttons = takeRight(row, page.compact() ? 144 : 190, 0).inset(3);
  if (run.rank)
    drawPlace(canvas, takeLeft(row, page.compact() ? 48 : 76, 0).centre(), 14, *run.rank);
  const float used =
      canvas.text(run.result, {row.right() - 12, y}, {.size = 20, .align = Align::Right});
  takeRight(row, used + 12, 8);

  if (run.player) {
    const Ui::Control name =
        page.ui.control({Role::Button, "Runs of " + run.label, row.inset(3), "name " + run.replay});
    if (name.hovered && !page.touch) canvas.box(row.inset(3), kWhite.alpha(0.08F), 8);
    if (name.focused) drawFocusRing(page, row.inset(5), 6);
    if (name.activated) app.open<PlayerSheet>(app, *run.player);
  }
  drawLabel(canvas, row, run.label, run.detail, run.own ? kGold : kText);

  const std::string which = listed({run.label, run.result});
  if (button(page, column(buttons, 0, 2, 6), "Watch",
             {.name = "Watch " + which, .id = "watch " + run.replay}))
    app.open<ReplaySheet>(app, run.replay, ReplaySheet::Then::Watch);
  if (run.makesGhost && button(page, column(buttons, 1, 2, 6), "Race",
                               {.name = "Race " + which, .id = "race " + run.replay}))
    raceStoredRun(app, run.replay);
}

void showHeader(Page& page, Rect& room, std::string_view heading) {
  Rect header = takeTop(room, 48, 8);
  const Rect back = takeRight(header, 100).inset(2);
  showHeading(page, heading, {header.x + 2, header.centre().y},
              {.size = 34, .maxWidth = header.w, .shadow = true});
  if (button(page, back, "Back", Tone::Quiet) || page.ui.take(Command::Back))
    page.app.navigator().goBack();
}

}  // namespace

void drawLabel(Canvas& canvas, Rect row, std::string_view label, std::string_view detail,
               Color color) {
  takeLeft(row, 12, 0);
  const float y = row.centre().y;
  canvas.text(label, {row.x, detail.empty() ? y : y - 9},
              {.size = 17, .color = color, .maxWidth = row.w});
  canvas.text(detail, {row.x, y + 11}, {.size = 13, .color = kMuted, .maxWidth = row.w});
}

Rect showSheetFrame(Page& page, std::string_view heading, Color accent) {
  drawBackdrop(page, accent);
  Rect room = page.content();
  showHeader(page, room, heading);
  return room;
}

ListFrame showListFrame(Page& page, std::string_view heading, Color accent, float choicesHeight) {
  drawBackdrop(page, accent);
  Rect room = page.content();
  const bool beside = page.form == Form::Sideways;
  const Rect side = beside ? takeRight(room, room.w - 390, 12) : Rect{};
  showHeader(page, room, heading);
  const Rect choices = takeTop(room, choicesHeight, 8);
  const Rect paging = takeBottom(room, 44, 8);
  return {choices, beside ? side : room, paging};
}

std::optional<int> showTabs(Page& page, Rect row, std::string_view name,
                            std::span<const std::string_view> labels, int chosen) {
  const Ui::Parent group(page.ui, Role::Group, name, row);
  std::optional<int> choice;
  const auto count = static_cast<int>(labels.size());
  for (int index = 0; index < count; ++index) {
    if (toggleButton(page, column(row, index, count, 6), labels[index], index == chosen) &&
        index != chosen) {
      choice = index;
    }
  }
  return choice;
}

void showPaging(Page& page, Rect row, std::size_t& firstRow, std::size_t pageRows,
                std::size_t rowCount) {
  firstRow = std::min(firstRow, std::max<std::size_t>(rowCount, 1) - 1) / pageRows * pageRows;
  if (rowCount <= pageRows) return;
  row = around(row.centre(), 320, 44);
  if (button(page, column(row, 0, 2), "Previous", {.tone = Tone::Quiet, .enabled = firstRow > 0}))
    firstRow -= pageRows;
  if (button(page, column(row, 1, 2), "Next",
             {.tone = Tone::Quiet, .enabled = firstRow + pageRows < rowCount}))
    firstRow += pageRows;
}

std::optional<std::size_t> showLinks(Page& page, Rect rect, std::span<const LinkRow> rows,
                                     const std::string& verb) {
  const Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const Ui::Parent list(page.ui, Role::List, "Rows", inside);
  std::optional<std::size_t> chosen;
  for (int index = 0; index < std::min<int>(static_cast<int>(rows.size()), kRowsOnSheet); ++index) {
    Rect row = line(inside, index, kRowsOnSheet, 3);
    const LinkRow& it = rows[index];
    const Ui::Parent item(page.ui, Role::ListItem, listed({it.label, it.detail}), row);
    page.canvas.box(row, kNight.alpha(0.45F), 10);
    if (button(page, takeRight(row, 96).inset(3), verb,
               {.name = verb + ' ' + it.label, .id = "row " + std::to_string(index)}))
      chosen = index;
    drawLabel(page.canvas, row, it.label, it.detail, kText);
  }
  return chosen;
}

void showRuns(Page& page, Rect rect, std::span<const RunRow> rows, std::string_view ifEmpty) {
  const Rect inside = drawPanel(page.canvas, rect).inset(-6);
  if (rows.empty()) {
    showParagraph(page, ifEmpty, around(inside.centre(), inside.w - 40, 60),
                  {.size = 19, .color = kMuted, .align = Align::Centre});
    return;
  }
  const Ui::Parent list(page.ui, Role::List, "Runs", inside);
  const float pitch = (inside.h + 3) / kRowsOnSheet;
  Rect row{inside.x, inside.y, inside.w, pitch - 3};
  for (const RunRow& run : rows.first(std::min<std::size_t>(rows.size(), kRowsOnSheet))) {
    showRun(page, row, run);
    row.y += pitch;
  }
}

}  // namespace arcade::client
