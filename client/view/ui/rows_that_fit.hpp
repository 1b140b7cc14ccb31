#pragma once

#include <algorithm>
#include <vector>

namespace arcade::client {

/// The first `most` rows. If the player's own is not among them, it takes the last one's place.
template <class Row, class IsOwn>
std::vector<Row> rowsThatFit(std::vector<Row> rows, int most, IsOwn isOwn) {
  if (std::ssize(rows) <= most) return rows;
  const auto end = rows.begin() + most;
  if (const auto own = std::find_if(end, rows.end(), isOwn); own != rows.end())
    std::iter_swap(end - 1, own);
  rows.erase(end, rows.end());
  return rows;
}

}  // namespace arcade::client
