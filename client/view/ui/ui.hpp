#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/view/ui/input.hpp"
#include "client/view/ui/press_guard.hpp"
#include "common/text/translator.hpp"

namespace arcade::client {

/// Collects what a screen declares into a tree, and decides which control a click or a key is for.
/// Screens declare everything afresh on every frame. A frame handles only one command, so that the
/// next command acts on the screen as the first one left it.
class Ui {
 public:
  struct Control {
    bool focused = false;
    bool hovered = false;
    bool activated = false;
  };

  /// What is declared during its life is inside the node that it was made with.
  class [[nodiscard]] Parent {
   public:
    Parent(Ui& ui, Role role, const Text& name, Rect rect) : ui_(&ui) {
      ui.describe({.role = role, .label = name, .rect = rect});
      ++ui.depth_;
    }
    ~Parent() { --ui_->depth_; }
    Parent(const Parent&) = delete;
    Parent& operator=(const Parent&) = delete;

   private:
    Ui* ui_;
  };

  struct Pointer {
    Vec at;
    bool held = false;
  };

  explicit Ui(const Translator& translator) : translator_(&translator) {}

  /// Takes from `events` any typing, and one command or click.
  void begin(std::deque<InputEvent>& events, Pointer pointer);
  /// Moves the focus, if nothing took the frame's command.
  void end();
  /// For a new screen, which chooses its own focus.
  void reset();

  /// Something that takes the focus. Its id defaults to its label in English, whatever the
  /// language. A click, Enter or the action key activates it, except that a click only focuses a
  /// text box.
  Control control(UiNode node);
  Control control(const Text& name, Rect rect) {
    return control({.role = Role::Button, .label = name, .rect = rect});
  }
  /// Adds a node that takes no focus.
  void describe(UiNode node);
  /// The main heading of a screen that draws none.
  void unseenHeading(const Text& text) { heading(text, {0, 0, 1, 1}, 1); }
  /// These add words to the tree, unless there are none. They draw nothing.
  void heading(const Text& text, Rect rect, int level);
  void paragraph(const Text& text, Rect rect);
  /// Drops all that the frame has declared, and puts whatever follows inside a dialog.
  void beginDialog(const Text& name, Rect rect);
  void endDialog() { depth_ = 0; }

  /// A button that takes no focus, for something that has keys of its own. True when activated.
  bool target(Text name, Rect rect, std::string id);
  /// Where the pointer is, from a click on `slider` until it is let go. For one control on a
  /// screen.
  std::optional<Vec> dragged(const UiNode& slider);
  /// True, once, if this frame's command is `command`.
  bool take(Command command);
  /// This frame's key, once, if a player may choose it for a game.
  std::optional<Key> takeChosenKey();
  std::string takeTyped() { return std::exchange(typed_, {}); }
  /// The whole new text of a field, if a web page has edited it.
  std::optional<std::string> editOf(std::string_view id) const;

  void focus(std::string_view id);
  /// Used when no control on the screen has the focus.
  void suggestFocus(std::string_view id);
  bool hasFocus(std::string_view id) const { return focus_ == id; }

  /// The title and the height of the last dialog, whose panel is drawn before what it holds.
  std::pair<Text, float>& lastDialog() { return lastDialog_; }

  PressGuard& guard() { return guard_; }

  /// What the frame has declared. It is complete after `end`.
  const std::vector<UiNode>& nodes() const { return nodes_; }
  bool showsDialog() const { return !nodes_.empty() && nodes_.front().role == Role::Dialog; }

 private:
  /// Takes one event. False if the frame has room for no more.
  bool accept(const InputEvent& event);
  /// True, once, if this frame's click is on `control` and can be meant for it.
  bool clicked(const UiNode& control);
  const UiNode* focusable(std::string_view id) const;
  void moveFocus();
  void stepFocus(const UiNode& from, int step);
  void moveFocusTowards(Rect origin, Vec direction);

  const Translator* translator_;
  std::vector<UiNode> nodes_;
  PressGuard guard_;
  std::pair<Text, float> lastDialog_;
  int depth_ = 0;
  std::string focus_;
  std::string suggested_;
  std::string activated_;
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
