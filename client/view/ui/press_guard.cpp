#include "client/view/ui/press_guard.hpp"

#include "common/text/translator.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

constexpr Micros kReactionTime = 350ms;
constexpr Micros kDoubleClickTime = 500ms;
/// Longer than the gap between two flaps.
constexpr Micros kTappingGap = 700ms;

std::string keyOf(const UiNode& control) {
  return control.cycles ? control.id : control.id + '\n' + english(control.label);
}

}  // namespace

void PressGuard::noteControlClick() { doubleClickEndsAt_ = now_ + kDoubleClickTime; }

void PressGuard::noteGamePress() { tappingEndsAt_ = now_ + kTappingGap; }

void PressGuard::noteGameInFront() { gameSeenUntil_ = now_ + kReactionTime; }

const PressGuard::Sighting* PressGuard::sightingOf(const UiNode& control) const {
  const auto found = controls_.find(keyOf(control));
  const bool inPlace =
      found != controls_.end() && found->second.rect.contains(control.rect.centre());
  return inPlace ? &found->second : nullptr;
}

bool PressGuard::hasSettled(const UiNode& control) const {
  const Sighting* sighting = sightingOf(control);
  return sighting != nullptr && sighting->settled;
}

void PressGuard::follow(std::span<UiNode> nodes) {
  const bool quiet = now_ >= doubleClickEndsAt_ && !tappingOn();
  std::unordered_map<std::string, Sighting> seen;
  for (UiNode& node : nodes) {
    if (node.id.empty()) continue;
    const Sighting* before = sightingOf(node);
    Sighting sighting = before != nullptr ? *before : Sighting{node.rect, now_};
    sighting.settled = sighting.settled || (quiet && now_ - sighting.since >= kReactionTime);
    node.settling = !sighting.settled;
    seen.emplace(keyOf(node), sighting);
  }
  controls_ = std::move(seen);
}

}  // namespace arcade::client
