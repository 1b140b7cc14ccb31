#pragma once

#include <string>
#include <string_view>

#include "common/games/words.hpp"
#include "common/protocol/scores.hpp"

// The words that the client and the site share. The build copies them into a module for the site.
// web/common/wording.js has to repeat how they are put together, so tests/wording/cases.json holds
// examples that both languages must match.

namespace arcade {

/// Stands in for the time of a run that did not reach the finish line.
inline constexpr std::string_view kNoFinish = "No finish";

const GameWords& wordsOf(const GameInfo& game);
/// One sentence that tells a player what to do. The game must have the mode.
std::string_view goalOf(const GameInfo& game, Mode mode);

/// As in "Sprint".
std::string_view titleOf(Mode mode);
/// As in "Runner sprint" or "Runner sprint, daily". A game from a newer server goes by its id.
std::string titleOf(std::string_view game, Mode mode, CourseKind course = CourseKind::Random);
/// What a title ends with on this kind of course, as in ", daily".
std::string_view titleEndingOf(CourseKind course);

/// As in "Sandstorm". `kind` is an index into the attacks of a `Course::info()`.
std::string attackTitle(const GameInfo& game, int kind);

/// As in "1:02.35".
std::string clockTime(Tick ticks);
/// The time between two racers, as in "0.35 s".
std::string gapText(Tick ticks);
/// What the mode ranks by: "Score" or "Time".
std::string_view resultLabel(Mode mode);
/// A run's score or its time, whichever the mode ranks by, or else `kNoFinish`.
std::string resultText(Mode mode, std::int32_t score, Tick ticks, Outcome outcome);
/// For a row of a board, which always has a result.
std::string resultText(Mode mode, const BoardEntry& entry);
/// A result that can stand alone as a heading: "Score 12", "1:02.35" or "No finish".
std::string resultHeading(const Run& run);

}  // namespace arcade
