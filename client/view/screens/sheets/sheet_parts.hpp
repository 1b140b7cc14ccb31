#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/view/parts/page.hpp"

// What the sheets have in common.

namespace arcade::client {

inline constexpr int kRowsOnSheet = 8;

/// The backdrop, the heading and the way back. Returns the room that is left.
Rect showSheetFrame(Page& page, std::string_view heading, Color accent);

struct ListFrame {
  Rect choices;
  Rect list;
  Rect paging;
};
/// The same for a sheet that is a list, with `choicesHeight` of controls above or beside it.
ListFrame showListFrame(Page& page, std::string_view heading, Color accent, float choicesHeight);

/// A named group of buttons side by side, of which one is chosen. Returns a new choice.
std::optional<int> showTabs(Page& page, Rect row, std::string_view name,
                            std::span<const std::string_view> labels, int chosen);

/// Previous and Next for a list of `rowCount` rows, if they are needed. It keeps `firstRow` on a
/// page that exists.
void showPaging(Page& page, Rect row, std::size_t& firstRow, std::size_t pageRows,
                std::size_t rowCount);

/// A row's label, with its detail under it.
void drawLabel(Canvas& canvas, Rect row, std::string_view label, std::string_view detail,
               Color color);

struct LinkRow {
  std::string label;
  std::string detail;
};

/// A panel of rows, each with one button that says `verb`. Returns the row whose button is pressed.
std::optional<std::size_t> showLinks(Page& page, Rect rect, std::span<const LinkRow> rows,
                                     const std::string& verb);

struct RunRow {
  std::optional<std::int64_t> rank;
  std::string label;
  std::string detail;
  std::string result;
  std::string replay;
  bool own = false;
  bool makesGhost = true;
  std::optional<PlayerId> player;  ///< Makes the label lead to their page.
};

/// A panel of runs, each with Watch and Race. `ifEmpty` stands in for them.
void showRuns(Page& page, Rect rect, std::span<const RunRow> rows, std::string_view ifEmpty);

}  // namespace arcade::client
