#pragma once

#include <string>
#include <string_view>

#include "client/view/games/game_art.hpp"

// How values are put into words, the same on every screen.

namespace arcade::client {

std::string ordinal(int place);
/// As in "1:02.35".
std::string clockTime(Tick ticks);
std::string_view titleOf(Mode mode);
/// As in "Runner sprint". A game from a newer server goes by its id.
std::string titleOf(std::string_view game, Mode mode);
/// What a run is ranked by: its score, or in a sprint its time.
std::string resultText(Mode mode, std::int32_t score, Tick ticks, Outcome outcome);

/// A name, with the end of its owner's id if someone else in `crowd` has the same one.
template <class Person, class Crowd, class PersonOf>
std::string distinctName(const Person& person, const Crowd& crowd, PersonOf personOf) {
  for (const auto& item : crowd) {
    const auto& other = personOf(item);
    if (other.name == person.name && other.id != person.id) {
      return person.name + " #" +
             person.id.substr(person.id.size() - std::min<std::size_t>(person.id.size(), 4));
    }
  }
  return person.name;
}

template <class Crowd>
std::string distinctName(const Racer& racer, const Crowd& crowd) {
  return distinctName(racer, crowd, [](const auto& item) -> const Racer& { return item.racer; });
}

}  // namespace arcade::client
