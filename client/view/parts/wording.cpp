#include "client/view/parts/wording.hpp"

#include <ctime>

namespace arcade::client {

std::string livesText(int lives) {
  return std::to_string(lives) + (lives == 1 ? " life" : " lives");
}

std::string dateText(std::int64_t millisSince1970) {
  const auto seconds = static_cast<std::time_t>(millisSince1970 / 1000);
  std::tm date{};
  gmtime_r(&seconds, &date);
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M UTC", &date)};
}

}  // namespace arcade::client
