#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/expected.hpp"

namespace arcade {

/// No two of these look alike, and none looks like a character that is left out.
inline constexpr std::string_view kRoomCodeAlphabet = "ACEFHJKMNPRTWXY3479";
inline constexpr std::size_t kRoomCodeLength = 5;

std::string makeRoomCode(std::uint64_t randomBits);

/// A code as typed or pasted, in any letter case and with any spaces or dashes, made canonical.
Expected<std::string> parseRoomCode(std::string_view typed);

}  // namespace arcade
