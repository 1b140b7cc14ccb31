#include "common/protocol/room_code.hpp"

#include <algorithm>
#include <array>

namespace arcade {
namespace {

/// What typing and pasting put around a code; the last three are the no-break, zero-width and
/// ideographic spaces.
constexpr auto kFiller = std::to_array<std::string_view>(
    {" ", "\t", "\r", "\n", "-", "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80"});

}  // namespace

std::string makeRoomCode(std::uint64_t randomBits) {
  std::string code;
  for (; code.size() < kRoomCodeLength; randomBits /= kRoomCodeAlphabet.size()) {
    code += kRoomCodeAlphabet[randomBits % kRoomCodeAlphabet.size()];
  }
  return code;
}

Expected<std::string> parseRoomCode(std::string_view typed) {
  std::string code;
  while (!typed.empty()) {
    const auto* filler = std::find_if(kFiller.begin(), kFiller.end(),
                                      [typed](auto space) { return typed.starts_with(space); });
    if (filler != kFiller.end()) {
      typed.remove_prefix(filler->size());
      continue;
    }
    const char letter = typed.front();
    code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    typed.remove_prefix(1);
  }
  if (code.size() != kRoomCodeLength ||
      code.find_first_not_of(kRoomCodeAlphabet) != std::string::npos) {
    return Problem{"room_not_found", "No room has that code: a code is 5 characters out of " +
                                         std::string(kRoomCodeAlphabet) + "."};
  }
  return code;
}

}  // namespace arcade
