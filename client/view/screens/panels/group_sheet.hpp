#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

/// The group whose room this is: the way to join it, or its link.
class GroupSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Group"); }
  void show(Page& page) override;
};

Button groupButton(const Session& session);
/// Makes a group of the room first, if it has none.
void openGroup(AppState& app);

}  // namespace arcade::client
