#pragma once

#include <array>
#include <string_view>

namespace arcade {

struct Language {
  std::string_view tag;   ///< As in HTML. Its file in locales/ has `_` in place of `-`.
  std::string_view name;  ///< In that language.
};

inline constexpr auto kLanguages = std::to_array<Language>({
    {"en", "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"pt-BR", "Português"},
    {"ru", "Русский"},
    {"ja", "日本語"},
    {"ko", "한국어"},
    {"zh-CN", "简体中文"},
});
inline constexpr const Language& kEnglish = kLanguages.front();

/// The one that `wishes` likes best, or null if it names none. It takes a tag, an `Accept-Language`
/// header, or POSIX locales with colons between them. A language serves all of its regions.
const Language* findLanguage(std::string_view wishes);

}  // namespace arcade
