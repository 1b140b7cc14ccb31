#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/messages.hpp"

namespace arcade::server {

/// 16 lower-case hexadecimal digits.
std::string hexOf(std::uint64_t bits);

/// A token is 32 lower-case hexadecimal digits.
bool isToken(std::string_view text);

/// The public id comes from the token's hash, so greeting the server stores nothing.
PlayerId playerIdOf(std::string_view token);

/// A name in NFC, with invisible characters removed and runs of spaces made single.
Expected<std::string> cleanName(std::string_view typed);

}  // namespace arcade::server
