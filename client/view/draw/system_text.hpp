#pragma once

#include <string>
#include <vector>

#include "client/view/draw/atlas.hpp"

namespace arcade::client {

/// The machine's own text engine, for whatever the built-in typeface lacks. It finds the fonts,
/// joins the letters, and takes the direction of a text from its first letter. All text is UTF-8.
class SystemText {
 public:
  virtual ~SystemText() = default;

  virtual void setLanguage(const std::string& tag) = 0;
  virtual float widthInEms(const std::string& text) = 0;
  /// In premultiplied RGBA. Letters get `color`, and emoji keep their own colours.
  virtual Atlas::Picture draw(const std::string& text, int sizePx, Color color) = 0;
  /// The offset in bytes after each character as a reader counts them (each grapheme cluster).
  virtual std::vector<std::size_t> characterEnds(const std::string& text) = 0;
};

}  // namespace arcade::client
