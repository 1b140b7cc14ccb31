#include "client/view/ui/ui.hpp"

#include <algorithm>
#include <limits>

#include "common/text/isolate.hpp"

namespace arcade::client {

void Ui::begin(std::deque<InputEvent>& events, Pointer pointer) {
  pointer_ = pointer;
  click_.reset();
  key_.reset();
  typed_.clear();
  edit_.reset();
  activated_.clear();
  suggested_.clear();
  // A new screen is laid out once before it takes input: only then is its focus known.
  bool more = !std::exchange(fresh_, false);
  for (; more && !events.empty(); events.pop_front()) {
    // The typing belongs to the field that has the focus before the click.
    if (!typed_.empty() && std::holds_alternative<Click>(events.front())) break;
    more = accept(events.front());
  }
  editing_ = false;
  nodes_.clear();
  depth_ = 0;
}

bool Ui::accept(const InputEvent& event) {
  if (const auto* typed = std::get_if<Typed>(&event)) {
    if (editing_) typed_ += typed->text;
    return true;
  }
  if (const auto* key = std::get_if<KeyPress>(&event)) {
    if (editing_ && key->printable) return true;
    key_ = *key;
  } else if (const auto* click = std::get_if<Click>(&event)) {
    click_ = click->at;
  } else if (const auto* edit = std::get_if<Edited>(&event)) {
    edit_ = *edit;
    focus_ = edit->field;
  } else if (const auto* activated = std::get_if<Activated>(&event)) {
    // The nodes are still the last frame's, so a control that a dialog hides is not among them.
    const auto isIt = [activated](const UiNode& node) { return node.id == activated->id; };
    if (std::any_of(nodes_.begin(), nodes_.end(), isIt)) activated_ = activated->id;
  } else if (const auto& id = std::get<Focused>(event).id; focusable(id) != nullptr) {
    focus_ = id;
  }
  return false;
}

void Ui::end() {
  if (focusable(focus_) == nullptr) focus_ = focusable(suggested_) != nullptr ? suggested_ : "";
  const std::string before = focus_;
  moveFocus();
  if (focus_ != before) fresh_ = true;
  for (UiNode& node : nodes_) node.focused = node.focusable && node.id == focus_;
  guard_.follow(nodes_);
}

void Ui::reset() {
  guard_.forgetControls();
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
  suggested_ = id;
  if (focus_.empty()) focus_ = id;
}

const UiNode* Ui::focusable(std::string_view id) const {
  const auto found = std::find_if(nodes_.begin(), nodes_.end(), [id](const UiNode& node) {
    return node.focusable && node.id == id;
  });
  return found == nodes_.end() ? nullptr : &*found;
}

void Ui::moveFocus() {
  const UiNode* from = focusable(focus_);
  if (from == nullptr) return;
  if (take(Command::Next)) stepFocus(*from, 1);
  if (take(Command::Previous)) stepFocus(*from, -1);
  if (take(Command::Left)) moveFocusTowards(from->rect, {-1, 0});
  if (take(Command::Right)) moveFocusTowards(from->rect, {1, 0});
  if (take(Command::Up)) moveFocusTowards(from->rect, {0, -1});
  if (take(Command::Down)) moveFocusTowards(from->rect, {0, 1});
}

void Ui::stepFocus(const UiNode& from, int step) {
  const auto count = std::ssize(nodes_);
  auto index = &from - nodes_.data();
  do {
    index = (index + count + step) % count;
  } while (!nodes_[index].focusable);
  focus_ = nodes_[index].id;
}

void Ui::moveFocusTowards(Rect origin, Vec direction) {
  float best = std::numeric_limits<float>::max();
  for (const UiNode& other : nodes_) {
    if (!other.focusable) continue;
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

std::optional<Key> Ui::takeChosenKey() {
  if (!key_ || !key_->key.canBeChosen()) return std::nullopt;
  Key key = key_->key;
  key_.reset();
  return key;
}

bool Ui::clicked(const UiNode& control) {
  if (!click_ || !control.rect.contains(*click_) || !guard_.hasSettled(control)) return false;
  click_.reset();
  guard_.noteControlClick();
  return true;
}

std::optional<std::string> Ui::editOf(std::string_view id) const {
  return edit_ && edit_->field == id ? std::optional(edit_->text) : std::nullopt;
}

std::optional<Vec> Ui::dragged(const UiNode& slider) {
  const std::optional<Vec> click = click_;
  const bool began = clicked(slider);
  dragging_ = (dragging_ || began) && pointer_.held;
  if (began) return click;
  return dragging_ ? std::optional(pointer_.at) : std::nullopt;
}

Ui::Control Ui::control(UiNode node) {
  if (node.id.empty()) node.id = english(node.label);
  const bool hit = clicked(node) || (!activated_.empty() && activated_ == node.id);
  if (hit) focus(node.id);
  const bool focused = focus_ == node.id;
  const bool keyed = focused && (take(Command::Confirm) || take(Command::Action));
  const bool isTextBox = node.role == Role::TextBox;
  editing_ = editing_ || (isTextBox && focused);
  const Control control{.focused = focused,
                        .hovered = node.rect.contains(pointer_.at),
                        .activated = !node.disabled && (keyed || (hit && !isTextBox))};
  node.focusable = true;
  describe(std::move(node));
  return control;
}

bool Ui::target(Text name, Rect rect, std::string id) {
  describe({.role = Role::Button, .label = std::move(name), .rect = rect, .id = std::move(id)});
  return clicked(nodes_.back()) || activated_ == nodes_.back().id;
}

void Ui::describe(UiNode node) {
  node.name = withoutIsolates((*translator_)(node.label));
  node.depth = depth_;
  nodes_.push_back(std::move(node));
}

void Ui::heading(const Text& text, Rect rect, int level) {
  if (!text.empty()) describe({.role = Role::Heading, .label = text, .rect = rect, .level = level});
}

void Ui::paragraph(const Text& text, Rect rect) {
  if (!text.empty()) describe({.role = Role::Paragraph, .label = text, .rect = rect});
}

void Ui::beginDialog(const Text& name, Rect rect) {
  nodes_.clear();
  describe({.role = Role::Dialog, .label = name, .rect = rect});
  depth_ = 1;
}

}  // namespace arcade::client
