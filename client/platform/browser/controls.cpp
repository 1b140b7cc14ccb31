#include "client/platform/browser/controls.hpp"

#include <utility>

#include "client/view/ui/keys.hpp"

namespace arcade::client {

bool Controls::keyDown(const std::string& code, const std::string& label, bool shift,
                       const std::string& position) {
  KeyPress press = pressOf({code, label});
  if (code == "Backspace" || code == "Delete") press = {Command::Erase};
  // Text is edited in the page's own fields, and F11 is the browser's.
  if (press.command == Command::None && label.empty()) return false;
  if (shift && press.command == Command::Next) press.command = Command::Previous;
  press.position = position;
  keysHeld_.insert(code);
  // A held key repeats, and a repeat is no press.
  if (positionsHeld_.insert(position).second) add(std::move(press));
  return true;
}

void Controls::shortcut(int letter, bool shift) {
  add(KeyPress{shortcutOf(static_cast<char>(letter), shift)});
}

void Controls::press(int pointerId) {
  if (holds_.size() < kMaxHolds) holds_[pointerId] = next_.pointer;
  add(Click{next_.pointer});
}

void Controls::releaseAll() {
  keysHeld_.clear();
  positionsHeld_.clear();
  holds_.clear();
  rightHeld_ = false;
}

InputFrame Controls::take() {
  InputFrame input = std::exchange(
      next_, {.pointer = next_.pointer, .touch = next_.touch, .rightHeld = rightHeld_});
  for (const auto& [id, at] : holds_) input.holds.push_back(at);
  for (const std::string& code : keysHeld_) input.keysHeld.push_back(code);
  for (const std::string& position : positionsHeld_) input.positionsHeld.push_back(position);
  input.actionHeld = !holds_.empty();
  return input;
}

}  // namespace arcade::client
