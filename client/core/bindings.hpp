#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace arcade::client {

/// What a player may choose a key for. The menus' keys never change, so nobody is locked out.
enum class GameControl : std::uint8_t { Action, Boost, Duck, Left, Right };

constexpr auto enumNames(GameControl /*tag*/) {
  return std::to_array<std::string_view>({"action", "boost", "duck", "left", "right"});
}
inline constexpr std::size_t kGameControls = enumNames(GameControl{}).size();

/// A key of a keyboard, or a button of a gamepad.
struct Key {
  std::string code;   ///< As `KeyboardEvent.code` names it. A gamepad's begin with "Pad".
  std::string label;  ///< What is printed on it.

  bool isOnGamepad() const { return code.starts_with("Pad"); }
  /// Only a key that a hint can name, and never one that opens the menu.
  bool canBeChosen() const { return !label.empty() && code != "Escape" && code != "PadStart"; }
  bool operator==(const Key&) const = default;
};

/// One device's key for each control.
struct Bindings {
  static Bindings usualKeys();
  static Bindings usualButtons();

  std::array<Key, kGameControls> keys;

  /// A control that had this key gets the other's in exchange, so that each always has one.
  void choose(GameControl control, const Key& key);
  /// Whether `choose` could have led to it.
  bool isSound() const;
  bool operator==(const Bindings&) const = default;
};

}  // namespace arcade::client
