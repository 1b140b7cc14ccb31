#pragma once

#include <string_view>
#include <vector>

namespace arcade::client {

/// Cuts UTF-8 wherever a line may end: after a space, and between Chinese or Japanese characters.
/// The words of Korean and of isolated names stay whole. Each piece keeps the space that follows
/// it.
std::vector<std::string_view> unbreakablePieces(std::string_view text);

}  // namespace arcade::client
