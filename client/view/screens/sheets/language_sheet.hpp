#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

/// Each language under its own name, so that it needs no word of the present one.
class LanguageSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Language"); }
  void show(Page& page) override;
};

/// A globe, which opens that sheet.
Button languageButton();

}  // namespace arcade::client
