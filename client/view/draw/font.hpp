#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "client/view/draw/atlas.hpp"
#include "client/view/draw/system_text.hpp"

struct stbtt_fontinfo;

namespace arcade::client {

/// Turns text into sprites, at the size that they have on the display. The built-in typeface draws
/// the words that it has every letter of, and the system draws the others.
class Font {
 public:
  /// One glyph of the built-in typeface, or a run of text for the system.
  struct Piece {
    int glyph = 0;
    float advanceEms = 0;
    std::string run;  ///< Empty for a glyph.
  };

  /// The TrueType file and the system must outlive the font.
  Font(std::string_view file, SystemText& system);
  ~Font();
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;

  /// From left to right. An isolated name is never split between the typeface and the system.
  std::vector<Piece> shape(std::string_view text);
  float widthInEms(std::string_view text);
  /// As many whole characters as fit in that width together with the ellipsis that follows them.
  std::string shortened(std::string_view text, float widthEms);
  const std::vector<std::size_t>& characterEnds(const std::string& text);

  /// In `glyphAtlas`, which holds coverage alone.
  const Atlas::Sprite& glyphSprite(int glyph, int sizePx);
  /// In `runAtlas`, which holds colours.
  const Atlas::Sprite& runSprite(const std::string& run, int sizePx, Color color);

  /// Empties whatever has filled up. Nothing that was returned before it stays valid.
  /// The language decides the shapes of Chinese characters.
  void beginFrame(std::string_view language);
  Atlas& glyphAtlas() { return glyphAtlas_; }
  Atlas& runAtlas() { return runAtlas_; }

 private:
  const Piece& letter(char32_t character);
  /// False, with `pieces` unchanged, if the typeface lacks one of the letters.
  bool appendLetters(std::string_view text, std::vector<Piece>& pieces);
  Piece runOf(std::string text);

  std::unique_ptr<stbtt_fontinfo> typeface_;
  SystemText* system_;
  std::string language_;
  Atlas glyphAtlas_{2048, 1};
  Atlas runAtlas_{1024, 4};

  std::unordered_map<char32_t, Piece> letters_;
  std::unordered_map<std::string, float> runWidths_;
  std::unordered_map<std::string, std::vector<std::size_t>> characterEnds_;
  std::unordered_map<std::uint32_t, Atlas::Sprite> glyphSprites_;
  std::map<std::tuple<std::string, int, float, float, float>, Atlas::Sprite> runSprites_;
};

float widthInEms(std::span<const Font::Piece> pieces);

}  // namespace arcade::client
