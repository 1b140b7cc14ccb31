#pragma once

#include <unordered_map>

#include "common/text/languages.hpp"
#include "common/text/text.hpp"

namespace arcade {

/// Puts texts into one language. A sentence that its catalogue lacks stays English.
class Translator {
 public:
  Translator() = default;
  /// `catalogue` is as locales/compile.py writes it.
  Translator(const Language& language, std::string_view catalogue);

  const Language& language() const { return *language_; }
  std::string operator()(const Text& text) const;

 private:
  std::string_view patternOf(const Text::Parts& sentence) const;

  const Language* language_ = &kEnglish;
  std::string pluralForms_;
  std::unordered_map<std::uint32_t, std::vector<std::string>> forms_;
};

std::string english(const Text& text);

}  // namespace arcade
