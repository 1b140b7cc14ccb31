#pragma once

#include <string>
#include <string_view>

#include "client/view/games/game_art.hpp"
#include "common/protocol/ids.hpp"

// How values are put into words, the same on every screen.

namespace arcade::client {

std::string ordinal(std::int64_t place);
/// As in "1:02.35".
std::string clockTime(Tick ticks);
std::string_view titleOf(Mode mode);
/// As in "Runner sprint" or "Runner sprint, daily". A game from a newer server goes by its id.
std::string titleOf(std::string_view game, Mode mode, CourseKind course = CourseKind::Random);
/// What a run is ranked by: its score, or in a sprint its time.
std::string resultText(Mode mode, std::int32_t score, Tick ticks, Outcome outcome);

/// For a row of a board, where every sprint is finished.
std::string resultText(Mode mode, const BoardEntry& entry);
/// As in "25 Dec 2026, 21:04 UTC".
std::string dateText(std::int64_t millisSince1970);

std::string taggedName(const auto& person) { return person.name + " #" + tagOf(person.id); }

/// A name, with the end of its owner's id if someone else in `crowd` has the same one.
std::string distinctName(const auto& person, const auto& crowd) {
  const auto isNamesake = [&person](const auto& other) {
    return other.name == person.name && other.id != person.id;
  };
  for (const auto& item : crowd) {
    if constexpr (requires { item.racer; }) {
      if (isNamesake(item.racer)) return taggedName(person);
    } else if (isNamesake(item)) {
      return taggedName(person);
    }
  }
  return person.name;
}

}  // namespace arcade::client
