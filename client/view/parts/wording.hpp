#pragma once

#include <string>
#include <string_view>

#include "client/view/draw/isolate.hpp"
#include "client/view/games/game_art.hpp"
#include "client/view/ui/rows.hpp"
#include "common/protocol/ids.hpp"
#include "common/wording/wording.hpp"

// How the screens put values into words, beyond what common/wording shares with the site.

namespace arcade::client {

/// As in "1 life".
std::string livesText(int lives);
/// As in "25 Dec 2026, 21:04 UTC".
std::string dateText(std::int64_t millisSince1970);

std::string taggedName(const auto& person) {
  return isolated(person.name) + " #" + tagOf(person.id);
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
std::string distinctName(const auto& person, const auto& crowd) {
  return hasNamesake(person, crowd) ? taggedName(person) : isolated(person.name);
}

}  // namespace arcade::client
