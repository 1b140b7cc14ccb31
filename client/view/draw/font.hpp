#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "client/view/draw/shapes.hpp"

namespace arcade::client {

/// Typefaces in order of preference, and the atlas that their glyphs are drawn into on demand, at
/// the size that they have on the display.
class Font {
 public:
  static constexpr int kAtlasSide = 2048;

  struct Glyph {
    Rect bounds;  ///< In display pixels, from the pen on the baseline.
    Rect atlas;   ///< From 0 to 1.
  };
  struct Letter {
    int face = 0;
    int glyph = 0;
    float advance = 0;  ///< In ems.
  };
  /// The atlas rows that changed.
  struct Rows {
    int first = 0;
    int end = 0;
  };

  /// The TrueType files must outlive the font.
  explicit Font(std::span<const std::span<const unsigned char>> files);
  ~Font();
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;

  void addFace(std::span<const unsigned char> file);
  /// Some of the characters that were shaped in this frame, and that no face has.
  const std::u32string& missing() const { return missing_; }

  /// From the first face that has every character, so that one word does not mix styles. Where
  /// none has, each character comes from the first face that has it.
  std::vector<Letter> shape(std::string_view text);
  const Glyph& glyph(const Letter& letter, int sizePx);

  /// Empties the atlas if it filled up in the last frame.
  void beginFrame();
  std::span<const std::uint8_t> atlas() const { return atlas_; }
  Rows takeChangedRows() { return std::exchange(changedRows_, {kAtlasSide, 0}); }

 private:
  struct Face;

  Letter letter(int face, char32_t character);

  std::vector<Face> faces_;
  std::u32string missing_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
  std::vector<std::uint8_t> atlas_;
  Rows changedRows_{0, kAtlasSide};
  int shelfX_ = 0;
  int shelfY_ = 0;
  int shelfHeight_ = 0;
  bool full_ = false;
};

}  // namespace arcade::client
