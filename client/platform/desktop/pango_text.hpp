#pragma once

#include "client/view/draw/system_text.hpp"

namespace arcade::client {

/// Draws with the fonts that are installed on this machine, by way of Pango and Cairo.
class PangoText final : public SystemText {
 public:
  void setLanguage(const std::string& tag) override { language_ = tag; }
  float widthInEms(const std::string& text) override;
  Atlas::Picture draw(const std::string& text, int sizePx, Color color) override;
  std::vector<std::size_t> characterEnds(const std::string& text) override;

 private:
  std::string language_ = "en";
};

}  // namespace arcade::client
