#include "client/view/draw/font.hpp"

#include <stdexcept>
#include <string>

#include <stb_truetype.h>
#include <utf8.h>

namespace arcade::client {
namespace {

constexpr std::size_t kMaxMissing = 256;

}  // namespace

struct Font::Face {
  stbtt_fontinfo info{};
  std::unordered_map<char32_t, Letter> letters;
};

Font::Font(std::span<const std::span<const unsigned char>> files)
    : atlas_(std::size_t{kAtlasSide} * kAtlasSide) {
  for (const auto file : files) addFace(file);
}

void Font::addFace(std::span<const unsigned char> file) {
  if (stbtt_InitFont(&faces_.emplace_back().info, file.data(), 0) == 0) {
    throw std::runtime_error("A font that Arcade was built with is damaged.");
  }
}

Font::~Font() = default;

Font::Letter Font::letter(int face, char32_t character) {
  auto& [info, letters] = faces_[face];
  const auto [known, isNew] = letters.try_emplace(character);
  if (isNew) {
    const int glyph = stbtt_FindGlyphIndex(&info, static_cast<int>(character));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&info, glyph, &advance, nullptr);
    // Nanum maps the Hangul syllables that it lacks to glyphs with nothing in them.
    const bool missing = character != U' ' && stbtt_IsGlyphEmpty(&info, glyph) != 0;
    known->second = {face, missing ? 0 : glyph,
                     static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(&info, 1)};
  }
  return known->second;
}

std::vector<Font::Letter> Font::shape(std::string_view text) {
  const std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text)));
  const int faceCount = static_cast<int>(faces_.size());
  const auto hasAll = [&](int face) {
    return std::all_of(characters.begin(), characters.end(),
                       [&](char32_t character) { return letter(face, character).glyph != 0; });
  };
  int first = 0;
  while (first < faceCount && !hasAll(first)) ++first;

  std::vector<Letter> letters;
  letters.reserve(characters.size());
  for (const char32_t character : characters) {
    int face = first % faceCount;
    while (face + 1 < faceCount && letter(face, character).glyph == 0) ++face;
    letters.push_back(letter(face, character));
    if (letters.back().glyph == 0 && missing_.size() < kMaxMissing) missing_ += character;
  }
  return letters;
}

const Font::Glyph& Font::glyph(const Letter& letter, int sizePx) {
  const std::uint64_t key =
      (static_cast<std::uint64_t>(letter.face) << 16U | letter.glyph) << 16U | sizePx;
  const auto [known, isNew] = glyphs_.try_emplace(key);
  if (!isNew) return known->second;

  const stbtt_fontinfo& info = faces_[letter.face].info;
  const float scale = stbtt_ScaleForMappingEmToPixels(&info, static_cast<float>(sizePx));
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBox(&info, letter.glyph, scale, scale, &left, &top, &right, &bottom);
  // An empty border keeps filtering from picking up the neighbours.
  const int width = right - left + 2;
  const int height = bottom - top + 2;
  if (shelfX_ + width > kAtlasSide) {
    shelfX_ = 0;
    shelfY_ += std::exchange(shelfHeight_, 0);
  }
  if (width > kAtlasSide || shelfY_ + height > kAtlasSide) {
    full_ = true;
    return known->second;
  }

  stbtt_MakeGlyphBitmap(&info,
                        &atlas_[static_cast<std::size_t>(shelfY_ + 1) * kAtlasSide + shelfX_ + 1],
                        width - 2, height - 2, kAtlasSide, scale, scale, letter.glyph);
  const auto rect = [&](int x, int y, float unit) {
    return Rect{static_cast<float>(x) * unit, static_cast<float>(y) * unit,
                static_cast<float>(width) * unit, static_cast<float>(height) * unit};
  };
  known->second = {rect(left - 1, top - 1, 1), rect(shelfX_, shelfY_, 1.0F / kAtlasSide)};
  changedRows_ = {std::min(changedRows_.first, shelfY_),
                  std::max(changedRows_.end, shelfY_ + height)};
  shelfX_ += width;
  shelfHeight_ = std::max(shelfHeight_, height);
  return known->second;
}

void Font::beginFrame() {
  missing_.clear();
  if (!std::exchange(full_, false)) return;
  glyphs_.clear();
  std::fill(atlas_.begin(), atlas_.end(), 0);
  changedRows_ = {0, kAtlasSide};
  shelfX_ = shelfY_ = shelfHeight_ = 0;
}

}  // namespace arcade::client
