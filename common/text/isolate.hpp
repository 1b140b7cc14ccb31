#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// Unicode's isolates mark where a name begins and ends inside a sentence, so that a name which
// reads from right to left keeps its own direction and leaves the sentence's alone.

namespace arcade {

inline constexpr std::string_view kIsolateStart = "\xE2\x81\xA8";  // U+2068
inline constexpr std::string_view kIsolateEnd = "\xE2\x81\xA9";    // U+2069

inline std::string isolated(std::string name) {
  const auto isAscii = [](unsigned char byte) { return byte < 0x80; };
  if (std::all_of(name.begin(), name.end(), isAscii)) return name;
  return name.insert(0, kIsolateStart).append(kIsolateEnd);
}

inline std::string withoutIsolates(std::string text) {
  for (const std::string_view mark : {kIsolateStart, kIsolateEnd}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.erase(at, mark.size());
  }
  return text;
}

}  // namespace arcade
