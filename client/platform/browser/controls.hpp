#pragma once

#include <map>
#include <set>
#include <string>

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// Gathers what a web page's keyboard, pointers, elements and gamepads do into frames of input.
class Controls {
 public:
  /// `code` and `position` are as in a `KeyPress`, and `label` is the character
  /// that the key types. False if the game has no use for the key, which the browser may then have.
  bool keyDown(const std::string& code, const std::string& label, bool shift,
               const std::string& position);
  void keyUp(const std::string& code, const std::string& position) {
    keysHeld_.erase(code);
    positionsHeld_.erase(position);
  }
  /// A small letter with Ctrl.
  void shortcut(int letter, bool shift);

  void setTouch(bool touch) { next_.touch = touch; }
  void point(float x, float y) { next_.pointer = {x, y}; }
  void press(int pointerId);
  void drag(float x) { next_.dragged += x; }
  void release(int pointerId) { holds_.erase(pointerId); }
  void turnWheel(float notches) { next_.wheel += notches; }
  void holdRight(bool held) {
    rightHeld_ = held;
    next_.rightHeld |= held;
  }
  /// For when the page loses the focus, and will not hear of the releases.
  void releaseAll();

  void edit(const std::string& field, const std::string& text) { add(Edited{field, text}); }
  void activate(const std::string& id) { add(Activated{id}); }
  void focus(const std::string& id) { add(Focused{id}); }
  /// For the next frame only, with the parts of a `GamepadState`.
  void setGamepad(unsigned index, unsigned model, unsigned buttons, float x, float y) {
    if (index < kMaxGamepads) next_.gamepads[index] = {buttons, {x, y}, model};
  }

  /// What has happened since the last call.
  InputFrame take();

 private:
  static constexpr std::size_t kMaxEventsPerFrame = 256;
  static constexpr std::size_t kMaxHolds = 10;

  template <class Event>
  void add(Event event) {
    if (next_.events.size() < kMaxEventsPerFrame) next_.events.emplace_back(std::move(event));
  }

  InputFrame next_;
  std::set<std::string> keysHeld_;
  std::set<std::string> positionsHeld_;
  std::map<int, Vec> holds_;
  bool rightHeld_ = false;
};

}  // namespace arcade::client
