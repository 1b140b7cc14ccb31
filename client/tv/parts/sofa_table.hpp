#pragma once

#include <optional>
#include <span>

#include "client/view/parts/page.hpp"

// Lists of people, to be read from across a room. Their rows never slide past each other, since two
// names that cross cannot be read. A row changes its place at once, and lights up if it has risen.

namespace arcade::client {

struct SofaRow {
  Racer racer;
  Text name;
  std::optional<int> place;  ///< 0 keeps its room, and shows nothing.
  std::optional<int> team;
  Text gain;  ///< In green, before the result.
  Text result;
  Color resultColor = palette::kText;
  Text spoken;  ///< For a screen reader. If it is empty, the place, the name and the result.
  bool ready = false;
  bool faint = false;
  bool raised = false;
  float risen = 0;  ///< 1 when it has just gained a place. It fades to 0.
};

inline constexpr float kSofaRowPitch = 34;
inline constexpr float kPageSeconds = 4;

/// The name is cut short if it has to be. In a cell of two lines, it wraps first.
void showSofaRow(Page& page, Rect cell, const SofaRow& row);

/// Which of `count` rows are up after `seconds`, if each page has its turn. It draws a dot for each
/// page in `dots`.
struct RowRange {
  int first = 0;
  int end = 0;
};
RowRange turnPages(Canvas& canvas, Rect dots, int count, int perPage, float seconds);

/// In as many columns as leave every name whole, and on as many pages as that needs.
void showSofaTable(Page& page, Rect area, const Text& label, std::span<const SofaRow> rows,
                   float seconds);

}  // namespace arcade::client
