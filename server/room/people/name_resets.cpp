#include "server/room/people/name_resets.hpp"

#include <algorithm>

namespace arcade::server {

void NameResets::add(const PlayerId& id, const std::string& name) {
  if (resets_.size() == kMaxResets) resets_.erase(resets_.begin());
  resets_.push_back({id, nameDigestOf(id, name)});
}

std::string NameResets::follow(const PlayerId& id, const std::string& name) {
  std::string allowed = allowedName(id, name);
  for (Reset& reset : resets_) {
    if (reset.id == id) reset.inForce = allowed == plainNameOf(id);
  }
  return allowed;
}

std::string NameResets::allowedName(const PlayerId& id, const std::string& name) const {
  const auto forbids = [&](const Reset& it) {
    return it.id == id && it.digest == nameDigestOf(id, name);
  };
  return std::ranges::any_of(resets_, forbids) ? plainNameOf(id) : name;
}

bool NameResets::inForce(const PlayerId& id) const {
  return std::ranges::any_of(resets_, [&id](const Reset& it) { return it.inForce && it.id == id; });
}

std::vector<PlayerId> NameResets::players() const {
  std::vector<PlayerId> ids;
  for (const Reset& reset : resets_) {
    if (std::ranges::count(ids, reset.id) == 0) ids.push_back(reset.id);
  }
  return ids;
}

std::string NameResets::digestsOf(const PlayerId& id) const {
  std::string digests;
  for (const Reset& reset : resets_) {
    if (reset.id == id) digests += reset.digest + ' ';
  }
  return digests;
}

void NameResets::hideIfReset(BoardEntry& entry) const {
  entry.name = inForce(entry.id) ? plainNameOf(entry.id) : allowedName(entry.id, entry.name);
}

}  // namespace arcade::server
