#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "common/games/mode.hpp"
#include "common/text/text.hpp"

namespace arcade {

/// What the client and the site say about a game. `NAME/words.cpp` defines `NAMEWords()` to give
/// it.
struct GameWords {
  struct Attack {
    Text title;
    Text effect;
  };

  Text title;
  Text pitch;                   ///< A few words for its card on the site's front page.
  std::map<Mode, Text> goals;   ///< One short sentence for each of its modes.
  std::vector<Attack> attacks;  ///< In the rules' order.
};

/// Null for a game from a newer server. CMake generates this from the names of the games' folders.
const GameWords* findWords(std::string_view id);

}  // namespace arcade
