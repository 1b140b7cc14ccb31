#pragma once

#include <array>
#include <functional>
#include <map>

#include "client/view/ui/input.hpp"
#include "common/text/text.hpp"

namespace arcade::client {

/// One player's share of the keyboard, as positions. None of them works a menu, so the arrows,
/// WASD, Space, Enter and Shift are left out.
struct KeyCluster {
  std::string_view button;  ///< It also joins.
  std::string_view boost;   ///< Between races it goes back.
  std::string_view up;
  std::string_view down;
  std::string_view left;
  std::string_view right;

  /// `None` for a key that is not one of these.
  Command commandAt(std::string_view position) const;
};

inline constexpr auto kKeyClusters = std::to_array<KeyCluster>({
    {"KeyV", "KeyB", "KeyT", "KeyG", "KeyF", "KeyH"},
    {"KeyN", "KeyU", "KeyI", "KeyK", "KeyJ", "KeyL"},
    {"Numpad0", "Numpad7", "Numpad8", "Numpad5", "Numpad4", "Numpad6"},
    {"KeyQ", "KeyE", "Digit2", "Digit3", "Digit1", "Digit4"},
});

/// What is printed on the key at a position such as "KeyQ". Empty if the platform cannot tell.
using KeyLabeller = std::function<std::string(const std::string& position)>;

/// The clusters' keys as the keyboard's layout labels them. Where the platform cannot tell, a key
/// has its US label until it has been pressed.
class KeyLabels {
 public:
  explicit KeyLabels(KeyLabeller labeller) : labeller_(std::move(labeller)) {}

  void learnFrom(const InputFrame& input);
  Text at(std::string_view position) const;

 private:
  KeyLabeller labeller_;
  std::map<std::string, std::string, std::less<>> learned_;
};

}  // namespace arcade::client
