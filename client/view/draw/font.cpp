#include "client/view/draw/font.hpp"

#include <stdexcept>

#include <stb_truetype.h>
#include <utf8.h>

#include "common/text/isolate.hpp"

namespace arcade::client {
namespace {

constexpr std::size_t kMaxCachedTexts = 2048;

/// Cuts an isolated name, a word or a space off the front of `text`.
std::string_view takeToken(std::string_view& text) {
  if (text.starts_with(kIsolateEnd)) {
    text.remove_prefix(kIsolateEnd.size());
    return {};
  }
  std::size_t length = 1;
  if (text.starts_with(kIsolateStart)) {
    text.remove_prefix(kIsolateStart.size());
    length = text.find(kIsolateEnd);
  } else if (text.front() != ' ') {
    const std::string_view word = text.substr(0, text.find(' '));
    length = std::min({word.size(), word.find(kIsolateStart), word.find(kIsolateEnd)});
  }
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(token.size());
  return token;
}

}  // namespace

float widthInEms(std::span<const Font::Piece> pieces) {
  float width = 0;
  for (const Font::Piece& piece : pieces) width += piece.advanceEms;
  return width;
}

Font::Font(std::string_view file, SystemText& system)
    : typeface_(std::make_unique<stbtt_fontinfo>()), system_(&system) {
  if (stbtt_InitFont(typeface_.get(), reinterpret_cast<const unsigned char*>(file.data()), 0) == 0)
    throw std::runtime_error("The font that Arcade was built with is damaged.");
}

Font::~Font() = default;

const Font::Piece& Font::letter(char32_t character) {
  const auto [known, isNew] = letters_.try_emplace(character);
  if (isNew) {
    const stbtt_fontinfo* typeface = typeface_.get();
    const int glyph = stbtt_FindGlyphIndex(typeface, static_cast<int>(character));
    int advance = 0;
    stbtt_GetGlyphHMetrics(typeface, glyph, &advance, nullptr);
    known->second = {glyph,
                     static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(typeface, 1)};
  }
  return known->second;
}

bool Font::appendLetters(std::string_view text, std::vector<Piece>& pieces) {
  const std::size_t before = pieces.size();
  for (const auto* next = text.begin(); next != text.end();) {
    pieces.push_back(letter(utf8::unchecked::next(next)));
    if (pieces.back().glyph == 0) {
      pieces.resize(before);
      return false;
    }
  }
  return true;
}

Font::Piece Font::runOf(std::string text) {
  const auto [known, isNew] = runWidths_.try_emplace(text);
  if (isNew) known->second = system_->widthInEms(text);
  return {0, known->second, std::move(text)};
}

std::vector<Font::Piece> Font::shape(std::string_view text) {
  const std::string valid = utf8::replace_invalid(text);
  std::vector<Piece> pieces;
  pieces.reserve(valid.size());
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view token = takeToken(rest);
    if (appendLetters(token, pieces)) continue;
    std::string run(token);
    // Neighbouring words share a run, since they may read from right to left.
    const std::size_t count = pieces.size();
    if (count >= 2 && !pieces[count - 2].run.empty() && pieces.back().glyph == letter(U' ').glyph) {
      run.insert(0, pieces[count - 2].run + ' ');
      pieces.resize(count - 2);
    }
    pieces.push_back(runOf(std::move(run)));
  }
  return pieces;
}

float Font::widthInEms(std::string_view text) { return client::widthInEms(shape(text)); }

std::string Font::shortened(std::string_view text, float widthEms) {
  const std::string valid = utf8::replace_invalid(text);
  const auto cutAt = [&valid](std::size_t end) { return valid.substr(0, end) + "…"; };
  const std::vector<std::size_t>& ends = characterEnds(valid);
  const auto tooLong = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
    return widthInEms(cutAt(end)) <= widthEms;
  });
  return cutAt(tooLong == ends.begin() ? 0 : *std::prev(tooLong));
}

const std::vector<std::size_t>& Font::characterEnds(const std::string& text) {
  const auto [known, isNew] = characterEnds_.try_emplace(text);
  if (isNew) known->second = system_->characterEnds(text);
  return known->second;
}

const Atlas::Sprite& Font::glyphSprite(int glyph, int sizePx) {
  const auto [known, isNew] =
      glyphSprites_.try_emplace(static_cast<std::uint32_t>(glyph) << 16U | sizePx);
  if (!isNew) return known->second;

  const stbtt_fontinfo* typeface = typeface_.get();
  const float scale = stbtt_ScaleForMappingEmToPixels(typeface, static_cast<float>(sizePx));
  Atlas::Picture picture;
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBox(typeface, glyph, scale, scale, &picture.leftPx, &picture.topPx, &right,
                          &bottom);
  picture.widthPx = right - picture.leftPx;
  picture.heightPx = bottom - picture.topPx;
  picture.pixels.resize(static_cast<std::size_t>(picture.widthPx) * picture.heightPx);
  stbtt_MakeGlyphBitmap(typeface, picture.pixels.data(), picture.widthPx, picture.heightPx,
                        picture.widthPx, scale, scale, glyph);
  return known->second = glyphAtlas_.add(picture);
}

const Atlas::Sprite& Font::runSprite(const std::string& run, int sizePx, Color color) {
  const auto [known, isNew] = runSprites_.try_emplace({run, sizePx, color.r, color.g, color.b});
  if (isNew) known->second = runAtlas_.add(system_->draw(run, sizePx, color));
  return known->second;
}

void Font::beginFrame(std::string_view language) {
  if (language_ != language) {
    language_ = language;
    system_->setLanguage(language_);
    runWidths_.clear();
    runSprites_.clear();
  }
  if (glyphAtlas_.clearIfFull()) glyphSprites_.clear();
  if (runAtlas_.clearIfFull()) runSprites_.clear();
  if (letters_.size() + runWidths_.size() + characterEnds_.size() < kMaxCachedTexts) return;
  letters_.clear();
  runWidths_.clear();
  characterEnds_.clear();
}

}  // namespace arcade::client
