#include "client/view/ui/ui.hpp"

#include <limits>

namespace arcade::client {

void Ui::begin(std::deque<InputEvent>& events, Pointer pointer) {
  pointer_ = pointer;
  click_.reset();
  key_.reset();
  typed_.clear();
  edit_.reset();
  controls_.clear();
  textBoxes_.clear();
  // A new screen is laid out once before it takes input: only then is its focus known.
  const bool wait = std::exchange(fresh_, false);
  while (!wait && !events.empty() && !click_ && !key_ && !edit_) {
    const InputEvent& event = events.front();
    if (const auto* click = std::get_if<Click>(&event)) {
      // The typing belongs to the field that has the focus before the click.
      if (!typed_.empty()) break;
      click_ = click->at;
    } else if (const auto* key = std::get_if<KeyPress>(&event)) {
      if (!editing_ || !key->printable) key_ = *key;
    } else if (const auto* edit = std::get_if<Edited>(&event)) {
      edit_ = *edit;
      focus_ = edit->field;
    } else if (editing_) {
      typed_ += std::get<Typed>(event).text;
    }
    events.pop_front();
  }
  editing_ = false;
}

void Ui::end() {
  const auto focused = std::find_if(controls_.begin(), controls_.end(),
                                    [this](const Placed& placed) { return placed.id == focus_; });
  if (focused == controls_.end()) return focus_.clear();
  const auto index = static_cast<std::size_t>(focused - controls_.begin());
  const std::string before = focus_;
  if (take(Command::Next)) focus_ = controls_[(index + 1) % controls_.size()].id;
  if (take(Command::Previous))
    focus_ = controls_[(index + controls_.size() - 1) % controls_.size()].id;
  if (take(Command::Left)) moveFocus(index, {-1, 0});
  if (take(Command::Right)) moveFocus(index, {1, 0});
  if (take(Command::Up)) moveFocus(index, {0, -1});
  if (take(Command::Down)) moveFocus(index, {0, 1});
  if (focus_ != before) fresh_ = true;
}

void Ui::reset() {
  focus_.clear();
  editing_ = false;
  fresh_ = true;
}

void Ui::focus(std::string_view id) {
  if (focus_ == id) return;
  focus_ = id;
  fresh_ = true;
}

void Ui::suggestFocus(std::string_view id) {
  if (focus_.empty()) focus_ = id;
}

void Ui::moveFocus(std::size_t from, Vec direction) {
  const Rect origin = controls_[from].rect;
  float best = std::numeric_limits<float>::max();
  for (const Placed& other : controls_) {
    const Vec offset = other.rect.centre() - origin.centre();
    const Vec gap{std::abs(offset.x) - (other.rect.w + origin.w) / 2,
                  std::abs(offset.y) - (other.rect.h + origin.h) / 2};
    const float ahead = direction.x != 0 ? gap.x : gap.y;
    const float aside = direction.x != 0 ? gap.y : gap.x;
    if (offset.x * direction.x + offset.y * direction.y <= 0 || ahead < 0) continue;
    // Staying in the same row or column matters more than being near.
    const float cost = ahead + 4 * std::max(aside, 0.0F) + offset.length() / 100;
    if (cost < best) {
      best = cost;
      focus_ = other.id;
    }
  }
}

bool Ui::take(Command command) {
  if (!key_ || key_->command != command) return false;
  key_.reset();
  return true;
}

bool Ui::clicked(Rect rect) {
  if (!click_ || !rect.contains(*click_)) return false;
  click_.reset();
  return true;
}

std::optional<std::string> Ui::editOf(std::string_view id) const {
  return edit_ && edit_->field == id ? std::optional(edit_->text) : std::nullopt;
}

std::optional<Vec> Ui::dragged(Rect rect) {
  const std::optional<Vec> click = click_;
  const bool began = clicked(rect);
  dragging_ = (dragging_ || began) && pointer_.held;
  if (began) return click;
  return dragging_ ? std::optional(pointer_.at) : std::nullopt;
}

Ui::Control Ui::place(std::string_view id, Rect rect) {
  controls_.push_back({std::string(id), rect});
  const bool hit = clicked(rect);
  if (hit) focus(id);
  return {.focused = focus_ == id, .hovered = rect.contains(pointer_.at), .activated = hit};
}

Ui::Control Ui::control(std::string_view id, Rect rect) {
  Control control = place(id, rect);
  if (control.focused && (take(Command::Confirm) || take(Command::Action)))
    control.activated = true;
  return control;
}

Ui::Control Ui::textControl(TextBox box) {
  Control control = place(box.id, box.rect);
  box.focused = control.focused;
  textBoxes_.push_back(std::move(box));
  control.activated = control.focused && (take(Command::Confirm) || take(Command::Action));
  editing_ = editing_ || control.focused;
  return control;
}

}  // namespace arcade::client
