#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "common/games/mode.hpp"

namespace arcade {

/// What the client and the site say about a game. `NAME/words.cpp` defines `NAMEWords()` to give
/// it.
struct GameWords {
  std::string_view title;
  std::string_view pitch;                  ///< A few words for its card on the site's front page.
  std::map<Mode, std::string_view> goals;  ///< One short sentence for each of its modes.
  std::vector<std::string_view> attacks;   ///< A few words on what each does, in the rules' order.
};

/// Null for a game from a newer server. CMake generates this from the names of the games' folders.
const GameWords* findWords(std::string_view id);

}  // namespace arcade
