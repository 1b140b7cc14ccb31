#include "client/view/draw/line_breaks.hpp"

#include <utf8.h>

namespace arcade::client {
namespace {

constexpr char32_t kIsolateOpens = 0x2068;
constexpr char32_t kIsolateCloses = 0x2069;
constexpr std::u32string_view kNeverFirst =
    U"、。，．：；！？）」』】〉》…・ー々〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ”,.:;!?)% ";
constexpr std::u32string_view kNeverLast = U"（「『【〈《“(";

/// Their punctuation, the kana, the ideographs and the full-width forms.
bool isSetWithoutSpaces(char32_t it) {
  return (it >= 0x3000 && it <= 0x30FF) || (it >= 0x3400 && it <= 0x9FFF) ||
         (it >= 0xFF00 && it <= 0xFFEF);
}

bool mayBreak(char32_t before, char32_t after) {
  if (before == U' ') return true;
  // A number stays with its counter, as in 3位.
  if (before >= U'0' && before <= U'9') return false;
  return (isSetWithoutSpaces(before) || isSetWithoutSpaces(after)) &&
         kNeverFirst.find(after) == std::u32string_view::npos &&
         kNeverLast.find(before) == std::u32string_view::npos;
}

}  // namespace

std::vector<std::string_view> unbreakablePieces(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  char32_t before = 0;
  bool inName = false;
  for (const auto* next = text.begin(); next != text.end();) {
    const auto at = static_cast<std::size_t>(next - text.begin());
    const char32_t character = utf8::unchecked::next(next);
    if (at > start && (before == U' ' || !inName) && mayBreak(before, character)) {
      pieces.push_back(text.substr(start, at - start));
      start = at;
    }
    inName = character == kIsolateOpens || (inName && character != kIsolateCloses);
    before = character;
  }
  if (start < text.size()) pieces.push_back(text.substr(start));
  return pieces;
}

}  // namespace arcade::client
