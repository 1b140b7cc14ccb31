#include "common/wording/names.hpp"

#include "common/protocol/cup_body.hpp"
#include "common/protocol/ids.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/replay.hpp"

namespace arcade {
namespace {

Text givenNameText(const std::string& name) {
  // Translators: Stands in for someone who has been deleted.
  constexpr Phrase kFormer = translatable("Former player");
  // Translators: In place of a player's name, for the run that shows how a course can be cleared.
  constexpr Phrase kWay = translatable("Clean way");
  static_assert(std::string_view(kWay.source) == kCleanWayName);
  if (name == kGuestName || name == kFormer.source || name == kWay.source) return tr(name);
  const std::string tag = name.substr(name.rfind(' ') + 1);
  // Translators: A name that a host has reset, as in "Player 3fa9".
  if (tag.size() == 4 && name == plainNameOf(tag)) return tr("Player {tag}", {{"tag", tag}});
  return isolated(name);
}

}  // namespace

Text nameText(std::string name) {
  const std::string ending = ghostName("");
  if (!name.ends_with(ending)) return givenNameText(name);
  name.resize(name.size() - ending.size());
  return tr("{name} (ghost)", {{"name", givenNameText(name)}});
}

Text botNameText(const std::string& name) {
  // Translators: A bot and its skill.
  constexpr std::array kPatterns{translatable("{name} (easy)"), translatable("{name} (medium)"),
                                 translatable("{name} (hard)")};
  static_assert(kPatterns.size() == enumNames(Skill{}).size());
  const std::size_t opens = name.rfind(" (");
  const auto skill = opens != std::string::npos && name.ends_with(')')
                         ? named<Skill>(name.substr(opens + 2, name.size() - opens - 3))
                         : std::nullopt;
  if (!skill) return nameText(name);
  return tr(kPatterns.at(static_cast<std::size_t>(*skill)).source,
            {{"name", isolated(name.substr(0, opens))}});
}

}  // namespace arcade
