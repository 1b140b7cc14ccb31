#include "client/view/screens/sheets/boards_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

constexpr std::chrono::seconds kRefreshInterval{3};
/// The periods in order, and then the daily course.
constexpr auto kSpans =
    std::to_array<std::string_view>({"All time", "This week", "Today", "Daily course"});
constexpr int kDailySpan = 3;

}  // namespace

void BoardsSheet::show(Page& page) {
  const ListFrame frame =
      showListFrame(page, name(), artOf(*board_.game).accent, page.compact() ? 144 : 94);
  showChoices(page, frame.choices);

  std::string path = boardPath(board_, period_, kRowsOnSheet, trail_.back());
  if (shownPath_.empty() && page.app.account().identity() != nullptr)
    own_.load(page.app.account().download(kOwnPagePath));
  own_.update();
  if (group_ < groups().size()) path += "&group=" + groups()[group_].id;
  if (std::exchange(shownPath_, path) != path) {
    rows_ = Remote<BoardPage>(parseBoardPage);
    refreshAt_ = page.app.now();
  }
  // Each refresh would ask for the password again.
  const bool locked = rows_.problem() != nullptr && isAboutPassword(*rows_.problem());
  if (!rows_.loading() && !locked && page.app.now() >= refreshAt_)
    rows_.load(page.app.account().download(path));
  if (rows_.update()) refreshAt_ = page.app.now() + kRefreshInterval;
  showRows(page, frame.list);
  showPaging(page, frame.paging);
}

void BoardsSheet::showChoices(Page& page, Rect room) {
  const std::pair before{board_, period_};
  const auto games = currentGames();
  std::vector<std::string_view> titles;
  int shown = 0;
  for (const GameInfo* game : games) {
    if (game->id == board_.game->id) shown = static_cast<int>(titles.size());
    titles.push_back(wordsOf(*game).title);
  }
  page.ui.suggestFocus(titles[shown]);
  if (const auto game = showTabs(page, takeTop(room, 44, 8), "Game", titles, shown))
    board_.game = games[*game];

  Rect spans = takeTop(room, 42, 8);
  const Rect modeRow = page.compact() ? takeTop(room, 42, 8) : takeRight(spans, 360, 66);
  const bool daily = board_.course == CourseKind::Daily;
  if (const auto span =
          showTabs(page, spans, "Period", kSpans, daily ? kDailySpan : static_cast<int>(period_))) {
    board_.course = span == kDailySpan ? CourseKind::Daily : CourseKind::Random;
    period_ = span == kDailySpan ? Period::Day : static_cast<Period>(*span);
  }
  showModes(page, modeRow);
  if (before == std::pair{board_, period_}) return;
  board_.game = findGame(board_.game->id, board_.mode);
  trail_ = {""};
}

void BoardsSheet::showModes(Page& page, Rect row) {
  const std::vector<Mode> modes = board_.game->boardModes();
  // The sheet may have been opened for a mode without boards, or the game may have changed.
  if (std::find(modes.begin(), modes.end(), board_.mode) == modes.end()) board_.mode = modes.at(0);
  if (modes.size() == 1) return;
  std::vector<std::string_view> titles;
  int shown = 0;
  for (const Mode mode : modes) {
    if (mode == board_.mode) shown = static_cast<int>(titles.size());
    titles.push_back(titleOf(mode));
  }
  if (const auto mode = showTabs(page, row, "Mode", titles, shown)) board_.mode = modes[*mode];
}

void BoardsSheet::showGroupChoice(Page& page, Rect rect) {
  const bool narrowed = group_ < groups().size();
  if (!button(page, rect, narrowed ? isolated(groups()[group_].name) : "Everyone", {.id = "group"}))
    return;
  group_ = narrowed ? group_ + 1 : 0;
  trail_ = {""};
}

void BoardsSheet::showRows(Page& page, Rect rect) {
  const BoardPage* found = rows_.value();
  if (found == nullptr) {
    return showRuns(page, rect, {}, rows_.problem() ? rows_.problem()->message : "Loading…");
  }
  const auto self = page.app.account().id();
  std::vector<RunRow> rows;
  rows.reserve(found->entries.size());
  for (BoardEntry entry : found->entries) {
    if (page.app.inRoom())
      entry.name = nameShownIn(*page.app.session()->room(), entry.id, entry.name);
    rows.push_back({.rank = entry.rank,
                    .label = distinctName(entry, found->entries),
                    .result = resultText(board_.mode, entry),
                    .replay = entry.replay,
                    .own = entry.id == self,
                    .player = entry.id});
  }
  showRuns(page, rect, rows,
           trail_.back().starts_with("around")
               ? "You are not on this board yet."
               : "No scores yet. The top spot is there for the taking.");
}

void BoardsSheet::showPaging(Page& page, Rect row) {
  if (!page.compact()) row = around(row.centre(), 640, row.h);
  if (!groups().empty()) showGroupChoice(page, takeLeft(row, row.w / 4, 6));
  const BoardPage* found = rows_.value();
  const auto self = page.app.account().id();
  if (button(page, column(row, 0, 4), "Top", Tone::Quiet)) trail_ = {""};
  if (button(page, column(row, 1, 4), "Find me",
             {.tone = Tone::Quiet, .enabled = self.has_value()}))
    trail_ = {"", "around=" + *self};
  if (button(page, column(row, 2, 4), "Previous",
             {.tone = Tone::Quiet, .enabled = trail_.size() > 1}))
    trail_.pop_back();
  if (button(page, column(row, 3, 4), "Next",
             {.tone = Tone::Quiet, .enabled = found != nullptr && found->next}))
    trail_.push_back("cursor=" + *found->next);
}

}  // namespace arcade::client
