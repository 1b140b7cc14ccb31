#include "client/tv/couch/key_clusters.hpp"

namespace arcade::client {

Command KeyCluster::commandAt(std::string_view position) const {
  if (position == button) return Command::Action;
  if (position == boost) return Command::Boost;
  if (position == up) return Command::Up;
  if (position == down) return Command::Down;
  if (position == left) return Command::Left;
  return position == right ? Command::Right : Command::None;
}

void KeyLabels::learnFrom(const InputFrame& input) {
  for (const InputEvent& event : input.events) {
    const auto* press = std::get_if<KeyPress>(&event);
    if (press == nullptr || press->key.label.empty()) continue;
    for (const KeyCluster& cluster : kKeyClusters) {
      if (cluster.commandAt(press->position) != Command::None)
        learned_[press->position] = press->key.label;
    }
  }
}

Text KeyLabels::at(std::string_view position) const {
  const std::string_view usual = position.substr(position.size() - 1);
  // Translators: A key of the keyboard's number pad.
  if (position.starts_with("Numpad")) return tr("Num {digit}", {{"digit", usual}});
  if (std::string told = labeller_ ? labeller_(std::string(position)) : ""; !told.empty())
    return told;
  const auto learned = learned_.find(position);
  return learned != learned_.end() ? Text(learned->second) : Text(usual);
}

}  // namespace arcade::client
