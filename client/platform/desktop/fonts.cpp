#include "client/platform/desktop/fonts.hpp"

#include <map>
#include <string_view>

namespace arcade::client {

/// Built in by CMake.
std::map<std::string_view, std::string_view> fontFiles();

std::vector<std::span<const unsigned char>> builtInFonts() {
  std::vector<std::span<const unsigned char>> fonts;
  for (const auto& [order, bytes] : fontFiles()) {
    fonts.emplace_back(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  }
  return fonts;
}

}  // namespace arcade::client
