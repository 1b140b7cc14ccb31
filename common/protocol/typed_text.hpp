#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace arcade {

/// Only ASCII letters change, whatever the locale.
inline std::string lowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

inline std::string upperCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

/// A code without the spaces and dashes that typing and pasting put in and around it.
inline std::string withoutFiller(std::string_view typed) {
  // The last three are the no-break, zero-width and ideographic spaces.
  constexpr auto kFiller = std::to_array<std::string_view>(
      {" ", "\t", "\r", "\n", "-", "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80"});
  std::string kept;
  while (!typed.empty()) {
    const auto* filler = std::find_if(kFiller.begin(), kFiller.end(),
                                      [typed](auto space) { return typed.starts_with(space); });
    if (filler == kFiller.end()) kept += typed.front();
    typed.remove_prefix(filler == kFiller.end() ? 1 : filler->size());
  }
  return kept;
}

}  // namespace arcade
