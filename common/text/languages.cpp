#include "common/text/languages.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace arcade {
namespace {

std::string primarySubtagOf(std::string_view tag) {
  std::string letters;
  for (const unsigned char letter :
       tag.substr(std::min(tag.find_first_not_of(" \t"), tag.size()))) {
    if (std::isalpha(letter) == 0) break;
    letters += static_cast<char>(std::tolower(letter));
  }
  return letters;
}

/// In thousandths, from a wish such as `de;q=0.8`.
int qualityOf(std::string_view wish) {
  const std::size_t found = wish.find("=0");
  if (found == std::string_view::npos) return 1000;
  int quality = 0;
  int weight = 1000;
  for (const unsigned char digit : wish.substr(found + 2)) {
    if (std::isdigit(digit) != 0) quality += (digit - '0') * (weight /= 10);
  }
  return quality;
}

}  // namespace

const Language* findLanguage(std::string_view wishes) {
  const Language* best = nullptr;
  for (int bestQuality = 0; !wishes.empty();) {
    const std::string_view wish = wishes.substr(0, wishes.find_first_of(",:"));
    wishes.remove_prefix(std::min(wish.size() + 1, wishes.size()));
    const std::string wanted = primarySubtagOf(wish);
    for (const Language& language : kLanguages) {
      if (primarySubtagOf(language.tag) != wanted || qualityOf(wish) <= bestQuality) continue;
      best = &language;
      bestQuality = qualityOf(wish);
    }
  }
  return best;
}

}  // namespace arcade
