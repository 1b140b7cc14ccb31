#include "client/view/ui/wording.hpp"

#include <ctime>

namespace arcade::client {
namespace {

std::string twoDigits(int value) { return (value < 10 ? "0" : "") + std::to_string(value); }

}  // namespace

std::string ordinal(std::int64_t place) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  const bool special = place % 10 >= 1 && place % 10 <= 3 && place / 10 % 10 != 1;
  return std::to_string(place) + kEndings.at(special ? place % 10 : 0);
}

std::string clockTime(Tick ticks) {
  const int seconds = ticks / kTicksPerSecond;
  return std::to_string(seconds / 60) + ':' + twoDigits(seconds % 60) + '.' +
         twoDigits(ticks % kTicksPerSecond * 100 / kTicksPerSecond);
}

std::string_view titleOf(Mode mode) { return mode == Mode::Sprint ? "Sprint" : "Survival"; }

std::string titleOf(std::string_view game, Mode mode, CourseKind course) {
  constexpr std::array kEndings{"", ", daily", ", ghost race"};
  const GameArt* art = findArt(game);
  return std::string(art != nullptr ? art->title : game) + ' ' + std::string(nameOf(mode)) +
         kEndings.at(static_cast<std::size_t>(course));
}

std::string resultText(Mode mode, std::int32_t score, Tick ticks, Outcome outcome) {
  if (mode == Mode::Survival) return std::to_string(score);
  return outcome == Outcome::Finished ? clockTime(ticks) : "No finish";
}

std::string resultText(Mode mode, const BoardEntry& entry) {
  return resultText(mode, entry.score, entry.ticks, Outcome::Finished);
}

std::string dateText(std::int64_t millisSince1970) {
  const auto seconds = static_cast<std::time_t>(millisSince1970 / 1000);
  std::tm date{};
  gmtime_r(&seconds, &date);
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M UTC", &date)};
}

}  // namespace arcade::client
