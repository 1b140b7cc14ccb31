#pragma once

#include <string>
#include <string_view>

#include "client/view/games/game_art.hpp"
#include "client/view/ui/rows.hpp"
#include "common/protocol/build_off.hpp"
#include "common/protocol/ids.hpp"
#include "common/text/isolate.hpp"
#include "common/wording/names.hpp"
#include "common/wording/wording.hpp"

// How the screens put values into words, beyond what common/wording shares with the site.

namespace arcade::client {

class AppState;

/// Empty for none, as is what it does.
Text assistText(Assist assist);
Text assistEffect(Assist assist);
/// What an assist costs.
Text noMedalsText();
/// As in "1 life".
Text livesText(int lives);
/// How many are still in a battle.
Text leftText(int racers);
Text percentText(int percent);
/// As in "3rd of 8".
Text placeAmong(std::int64_t place, std::int64_t count);
/// The "of 8" that stands under a large "3rd".
Text amongText(std::int64_t count);
Text seatsText(std::int64_t taken, int seats);
/// As in "Race 2 of 5".
Text raceOfCupText(const LiveCup& cup);
/// As in "Race 2: Swing rally".
Text raceTitle(int number, const Text& title);
/// As in "Mint has passed you".
Text passedText(const BoardEntry& by);
/// As in "25 Dec 2026, 21:04 UTC".
Text dateText(std::int64_t millisSince1970);

using arcade::titleOf;
/// As in "Runner rally, daily" or "Runner: Low fliers". A player's course is fetched for its title.
Text titleOf(AppState& app, std::string_view game, Mode mode, CourseKind course,
             const std::optional<std::string>& courseId);
Text titleOf(AppState& app, const BoardId& board);
Text titleOf(AppState& app, const msg::Room& room);
Text titleOf(AppState& app, const CupRace& race);

Text buildOffGoal();
/// As in "Round 2 of 5". The last of several says that it counts double.
Text roundText(const LiveBuildOff& buildOff);

/// As in "By Mint, in 0:23.40". Empty unless it is a published course that has been fetched.
Text creditOf(AppState& app, const Course& course);

Text taggedName(const auto& person) {
  return joined({shownName(person), '#' + tagOf(person.id)}, " ");
}

bool hasNamesake(const auto& person, const auto& crowd) {
  const auto isNamesake = [&person](const auto& other) {
    return other.name == person.name && other.id != person.id;
  };
  for (const auto& item : crowd) {
    if constexpr (requires { item.racer; }) {
      if (isNamesake(item.racer)) return true;
    } else if (isNamesake(item)) {
      return true;
    }
  }
  return false;
}

/// A name, with the end of its owner's id if someone else in `crowd` has the same one.
Text distinctName(const auto& person, const auto& crowd) {
  return hasNamesake(person, crowd) ? taggedName(person) : shownName(person);
}

}  // namespace arcade::client
