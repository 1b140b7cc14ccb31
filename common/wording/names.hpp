#pragma once

#include "common/protocol/racer.hpp"
#include "common/text/isolate.hpp"
#include "common/text/text.hpp"

// A name is stored once for every language, so the parts that no person chose are translated here.

namespace arcade {

/// What a player is called until they give a name.
inline constexpr std::string_view kGuestName = translatable("Guest").source;

Text nameText(std::string name);
/// The server ends each of its bots' names with the code of its skill.
Text botNameText(const std::string& name);

Text shownName(const auto& person) {
  if constexpr (requires { person.bot; }) {
    if (person.bot) return botNameText(person.name);
  }
  return nameText(person.name);
}

}  // namespace arcade
