#pragma once

#include <string>
#include <string_view>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

struct FieldStyle {
  Text name;
  Text placeholder;               ///< By default, the name.
  std::size_t maxCharacters = 0;  ///< As a reader counts them.
  float size = 20;
  FieldKind kind = FieldKind::Text;
};

/// At the top of `area`. True when Enter is pressed in it.
bool textField(Surface& surface, Rect& area, std::string& text, FieldStyle style);

}  // namespace arcade::client
