#pragma once

#include <span>
#include <vector>

namespace arcade::client {

/// The TrueType files that are built into the program, in order of preference.
std::vector<std::span<const unsigned char>> builtInFonts();

}  // namespace arcade::client
