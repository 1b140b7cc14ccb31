#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/state/key_lookup.hpp"

namespace arcade::client {

/// Who the player is on one server: their name, their key, and the way to delete both.
class IdentitySheet final : public Screen {
 public:
  std::string_view name() const override { return "You"; }
  void show(Page& page) override;

 private:
  void showName(Page& page, Rect rect);
  void showOwnKey(Page& page, Rect rect);
  void showOtherKey(Page& page, Rect rect);
  void showDeletion(Page& page, Rect rect);
  void tryKey(AppState& app);
  void followLookup(AppState& app);
  void confirmKey(Page& page);
  void confirmDeletion(Page& page);

  std::string name_;
  std::string savedName_;  ///< When the settings get another name, so does the field.
  std::string typedKey_;
  bool keyShown_ = false;
  bool deleting_ = false;
  std::optional<KeyLookup> lookup_;
};

}  // namespace arcade::client
