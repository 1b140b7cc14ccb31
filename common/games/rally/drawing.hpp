#pragma once

#include <string>

#include "common/games/rally/layout.hpp"

namespace arcade::rally {

/// A course that someone has drawn, in place of one that a seed composes.
struct Drawing {
  std::string id;  ///< A hash of its game, rules and tiles.
  std::string title;
  std::string text;  ///< Its course file.
  Layout layout;
};

}  // namespace arcade::rally
