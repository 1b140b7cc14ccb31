#include "client/platform/desktop/fonts.hpp"

#include <cstdint>

// Defines `name`, a file's first byte, and `name##Size`. C++20 has no other way to include a file.
#define ARCADE_EMBED(name, path)                                                    \
  asm(".pushsection .rodata\n.balign 4\n" #name "Size: .int 1f - " #name "\n" #name \
      ": .incbin \"" path "\"\n1:\n.popsection");                                   \
  extern "C" const unsigned char name; /* NOLINT(bugprone-macro-parentheses) */     \
  extern "C" const std::uint32_t name##Size

ARCADE_EMBED(arcadeRoundFont, ARCADE_FONT_NanumSquareRoundB);
ARCADE_EMBED(arcadeEuropeanFont, ARCADE_FONT_DejaVuSans_Bold);
ARCADE_EMBED(arcadeHangulFont, ARCADE_FONT_NanumBarunGothicBold);

namespace arcade::client {

std::vector<std::span<const unsigned char>> builtInFonts() {
  return {{&arcadeRoundFont, arcadeRoundFontSize},
          {&arcadeEuropeanFont, arcadeEuropeanFontSize},
          {&arcadeHangulFont, arcadeHangulFontSize}};
}

}  // namespace arcade::client
