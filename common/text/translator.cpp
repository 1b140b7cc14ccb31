#include "common/text/translator.hpp"

#include <algorithm>
#include <charconv>

namespace arcade {
namespace {

/// FNV-1a. A catalogue has these in place of the English, which makes it a third smaller.
std::uint32_t keyOf(std::string_view source) {
  std::uint32_t hash = 2'166'136'261U;
  for (const unsigned char byte : source) hash = (hash ^ byte) * 16'777'619U;
  return hash;
}

std::string_view takeUntil(std::string_view& text, char end) {
  const std::string_view front = text.substr(0, text.find(end));
  text.remove_prefix(std::min(front.size() + 1, text.size()));
  return front;
}

}  // namespace

Translator::Translator(const Language& language, std::string_view catalogue)
    : language_(&language), pluralForms_(takeUntil(catalogue, '\n')) {
  for (std::string_view keys = takeUntil(catalogue, '\n'); !keys.empty();) {
    const std::string_view digits = takeUntil(keys, ' ');
    std::uint32_t key = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), key, 16);
    for (std::string_view line = takeUntil(catalogue, '\n'); !line.empty();)
      forms_[key].emplace_back(takeUntil(line, '\t'));
  }
}

std::string_view Translator::patternOf(const Text::Parts& sentence) const {
  const std::string_view source = sentence.source;
  const auto found = forms_.find(keyOf(source));
  if (found == forms_.end())
    return sentence.count == 1 ? source.substr(source.find(kContextEnd) + 1) : sentence.plural;
  const std::vector<std::string>& forms = found->second;
  if (forms.size() == 1) return forms.front();
  // From 100 on, every language that has plurals goes by the last two digits.
  const auto count = static_cast<std::size_t>(std::max<std::int64_t>(sentence.count, 0));
  return forms.at(pluralForms_.at(count < 100 ? count : 100 + count % 100) - '0');
}

std::string Translator::operator()(const Text& text) const {
  if (text.empty()) return {};
  const Text::Parts& parts = text.parts();
  if (parts.kind == Text::Parts::Kind::Verbatim) return parts.source;
  std::string words;
  if (parts.kind == Text::Parts::Kind::Joined) {
    for (const Text::Value& part : parts.values)
      words.append(words.empty() ? "" : parts.source).append((*this)(part.text));
    return words;
  }
  // In one pass, so that braces in a value stay as they are.
  for (std::string_view rest = patternOf(parts); !rest.empty();) {
    words += takeUntil(rest, '{');
    const std::string_view place = takeUntil(rest, '}');
    for (const Text::Value& value : parts.values) {
      if (value.name == place) words += (*this)(value.text);
    }
  }
  return words;
}

std::string english(const Text& text) { return Translator()(text); }

}  // namespace arcade
