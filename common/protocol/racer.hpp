#pragma once

#include <string>

#include "common/protocol/look.hpp"
#include "common/protocol/scores.hpp"

namespace arcade {

/// Who drives a lane.
struct Racer {
  PlayerId id;
  std::string name;
  int seat = 0;
  bool bot = false;
  Assist assist = Assist::None;
  std::optional<Look> look;

  bool operator==(const Racer&) const = default;
};

}  // namespace arcade
