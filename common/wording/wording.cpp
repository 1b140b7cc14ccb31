#include "common/wording/wording.hpp"

#include <cctype>
#include <stdexcept>

namespace arcade {
namespace {

std::string twoDigits(int value) { return (value < 10 ? "0" : "") + std::to_string(value); }

std::string hundredthsOf(Tick ticks) {
  return '.' + twoDigits(ticks % kTicksPerSecond * 100 / kTicksPerSecond);
}

}  // namespace

const GameWords& wordsOf(const GameInfo& game) {
  const GameWords* words = findWords(game.id);
  if (words == nullptr) {
    throw std::logic_error("common/games has no folder for the game " + std::string(game.id));
  }
  return *words;
}

std::string_view goalOf(const GameInfo& game, Mode mode) { return wordsOf(game).goals.at(mode); }

std::string_view titleOf(Mode mode) { return infoOf(mode).title; }

std::string titleOf(std::string_view game, Mode mode, CourseKind course) {
  const GameWords* words = findWords(game);
  return std::string(words != nullptr ? words->title : game) + ' ' + std::string(nameOf(mode)) +
         std::string(titleEndingOf(course));
}

std::string_view titleEndingOf(CourseKind course) {
  constexpr std::array kEndings{"", ", daily", ", ghost race"};
  static_assert(kEndings.size() == enumNames(CourseKind{}).size());
  return kEndings.at(static_cast<std::size_t>(course));
}

std::string attackTitle(const GameInfo& game, int kind) {
  std::string title(game.attacks[kind].id);
  title.front() = static_cast<char>(std::toupper(title.front()));
  return title;
}

std::string clockTime(Tick ticks) {
  const int seconds = ticks / kTicksPerSecond;
  return std::to_string(seconds / 60) + ':' + twoDigits(seconds % 60) + hundredthsOf(ticks);
}

std::string gapText(Tick ticks) {
  return std::to_string(ticks / kTicksPerSecond) + hundredthsOf(ticks) + " s";
}

std::string_view resultLabel(Mode mode) {
  return infoOf(mode).rankedBy == RankedBy::Score ? "Score" : "Time";
}

std::string resultText(Mode mode, std::int32_t score, Tick ticks, Outcome outcome) {
  const ModeInfo& info = infoOf(mode);
  if (!info.hasResult(outcome)) return std::string(kNoFinish);
  return info.rankedBy == RankedBy::Score ? std::to_string(score) : clockTime(ticks);
}

std::string resultText(Mode mode, const BoardEntry& entry) {
  return resultText(mode, entry.score, entry.ticks, Outcome::Finished);
}

std::string resultHeading(const Run& run) {
  const std::string result = resultText(run.mode, run.score, run.tick, run.outcome);
  // A time is recognised without a label, but a bare number is not.
  const bool labelled = infoOf(run.mode).rankedBy == RankedBy::Score;
  return labelled ? std::string(resultLabel(run.mode)) + ' ' + result : result;
}

}  // namespace arcade
