#pragma once

#include <string>
#include <string_view>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

struct FieldStyle {
  std::string_view name;
  std::string_view placeholder;
  std::size_t maxCharacters = 0;  ///< As a reader counts them.
  float size = 20;
  bool captioned = true;  ///< Whether the name is drawn above the field.
  FieldKind kind = FieldKind::Text;
};

/// True when Enter is pressed in it.
bool textField(Surface& surface, Rect rect, std::string& text, const FieldStyle& style);

}  // namespace arcade::client
