#pragma once

#include <emscripten/val.h>

#include "client/view/draw/system_text.hpp"

namespace arcade::client {

/// Has the browser draw text. web/play/text.js is the other half.
class PageText final : public SystemText {
 public:
  explicit PageText(emscripten::val page) : page_(std::move(page)) {}

  /// The page has one language all its life.
  void setLanguage(const std::string& /*tag*/) override {}
  float widthInEms(const std::string& text) override;
  Atlas::Picture draw(const std::string& text, int sizePx, Color color) override;
  std::vector<std::size_t> characterEnds(const std::string& text) override;

 private:
  emscripten::val page_;
};

}  // namespace arcade::client
