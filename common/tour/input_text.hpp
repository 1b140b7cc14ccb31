#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/input.hpp"

// A player's inputs as short text. Each is a space, the ticks since the last one, a letter for its
// kind, and its value unless it is a press.

namespace arcade {

std::string encodeInputText(std::span<const Input> inputs);
/// Reads up to the first thing that is no input.
std::vector<Input> parseInputText(std::string_view text);

}  // namespace arcade
