#include "client/core/bindings.hpp"

#include <algorithm>

namespace arcade::client {

Bindings Bindings::usualKeys() {
  return {{{{"Space", "Space"},
            {"ShiftLeft", "Shift"},
            {"ArrowDown", "↓"},
            {"ArrowLeft", "←"},
            {"ArrowRight", "→"}}}};
}

Bindings Bindings::usualButtons() {
  return {{{{"PadA", "A"}, {"PadRB", "RB"}, {"Pad↓", "↓"}, {"Pad←", "←"}, {"Pad→", "→"}}}};
}

void Bindings::choose(GameControl control, const Key& key) {
  Key& chosen = keys.at(static_cast<std::size_t>(control));
  for (Key& other : keys) {
    if (other.code == key.code) other = chosen;
  }
  chosen = key;
}

bool Bindings::isSound() const {
  return std::all_of(keys.begin(), keys.end(), [this](const Key& key) {
    const auto isSame = [&key](const Key& other) { return other.code == key.code; };
    return key.canBeChosen() && std::count_if(keys.begin(), keys.end(), isSame) == 1;
  });
}

}  // namespace arcade::client
