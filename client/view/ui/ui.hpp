#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/view/draw/shapes.hpp"
#include "client/view/input.hpp"
#include "client/view/web_page.hpp"

namespace arcade::client {

/// Decides which control a click or a key is for. Screens declare their controls afresh on every
/// frame, and a frame handles one command, so each command meets the screen that the last one left.
class Ui {
 public:
  struct Control {
    bool focused = false;
    bool hovered = false;
    bool activated = false;
  };

  struct Placed {
    std::string id;
    Rect rect;
  };

  struct Pointer {
    Vec at;
    bool held = false;
  };

  /// Takes from `events` any typing, and one command or click.
  void begin(std::deque<InputEvent>& events, Pointer pointer);
  /// Moves the focus, if nothing took the frame's command.
  void end();
  /// For a new screen, which chooses its own focus.
  void reset();

  Control control(std::string_view id, Rect rect);
  /// A control that takes text while it has the focus. Only Enter activates it.
  Control textControl(TextBox box);
  /// A click target that the keyboard passes over.
  bool clicked(Rect rect);
  /// Where the pointer is, from a click in `rect` until it is let go. For one control on a screen.
  std::optional<Vec> dragged(Rect rect);
  /// True, once, if this frame's command is `command`.
  bool take(Command command);
  std::string takeTyped() { return std::exchange(typed_, {}); }
  /// The whole new text of a field, if a web page has edited it.
  std::optional<std::string> editOf(std::string_view id) const;

  void focus(std::string_view id);
  /// Used when no control has the focus.
  void suggestFocus(std::string_view id);

  // What this frame has declared so far.
  const std::vector<Placed>& controls() const { return controls_; }
  const std::vector<TextBox>& textBoxes() const { return textBoxes_; }

 private:
  Control place(std::string_view id, Rect rect);
  void moveFocus(std::size_t from, Vec direction);

  std::vector<Placed> controls_;
  std::vector<TextBox> textBoxes_;
  std::string focus_;
  Pointer pointer_;
  bool dragging_ = false;
  std::optional<Vec> click_;
  std::optional<KeyPress> key_;
  std::string typed_;
  std::optional<Edited> edit_;
  bool editing_ = false;
  bool fresh_ = true;
};

}  // namespace arcade::client
