#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/state/key_lookup.hpp"

namespace arcade::client {

/// Who the player is on one server: their name, their key, and the way to delete both.
class IdentitySheet final : public Screen {
 public:
  Phrase name() const override { return translatable("You"); }
  void show(Page& page) override;

 private:
  void showOwnKey(Page& page, Rect& area);
  void showOtherKey(Page& page, Rect& area);
  void tryKey(AppState& app);
  void followLookup(AppState& app);
  void confirmKey(Page& page);

  std::string typedKey_;
  bool keyShown_ = false;
  std::optional<KeyLookup> lookup_;
};

}  // namespace arcade::client
