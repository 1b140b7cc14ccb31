#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/view/draw/shapes.hpp"
#include "common/text/text.hpp"

// What is on the screen, in words: the accessibility tree. Screen readers and tests both use it.

namespace arcade::client {

/// Each is the WAI-ARIA role of that name.
enum class Role : std::uint8_t {
  Heading,
  Paragraph,
  Button,
  TextBox,
  Slider,
  List,
  ListItem,
  Group,
  Dialog
};

/// What a text box holds, which decides a phone's keyboard and corrections.
enum class FieldKind : std::uint8_t { Text, Code, Password };

struct UiNode {
  Role role = Role::Paragraph;
  /// What a person would call it. For a heading, a paragraph or a list item, its text.
  Text label;
  Rect rect;
  /// Only a control has one. It is unique on the screen, and stays when the name changes.
  std::string id;

  bool disabled = false;
  std::optional<bool> pressed;  ///< For a button that is on or off.
  int level = 0;                ///< A heading's, from 1.
  std::string value;            ///< A text box's text, or a slider's position in words.
  int position = 0;             ///< A slider's, from 0 to `maximum`.
  int maximum = 0;
  std::string placeholder;
  float textSize = 0;  ///< Of a text box, a button, or wrapped text.
  FieldKind kind = FieldKind::Text;
  bool cycles = false;  ///< Its name changes with each press, and it may be pressed again at once.

  // Set by `Ui`.
  std::string name;  ///< The label, in the player's language.
  int depth = 0;     ///< A node is inside the nearest one before it that has a smaller depth.
  bool focusable = false;
  bool focused = false;
  bool settling = false;  ///< It is too new in its place to take a click.

  bool operator==(const UiNode&) const = default;
};

struct UiTree {
  Vec sizePx;
  float scale = 0;            ///< Display pixels to one of the nodes' layout units.
  std::vector<UiNode> nodes;  ///< In reading order.
};

/// One line of JSON, in display pixels. docs/contributors/development.md describes it.
std::string encodeTree(const UiTree& tree);

}  // namespace arcade::client
