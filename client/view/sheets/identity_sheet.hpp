#pragma once

#include "client/view/ui/page.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// Who the player is on one server: their name, their key, and the way to delete both.
class IdentitySheet final : public Sheet {
 public:
  explicit IdentitySheet(AppState& app) : name_(app.settings().name) {}

  std::string_view title() const override { return "You"; }
  void show(Page& page) override;

 private:
  void showName(Page& page, Rect rect);
  void showOwnKey(Page& page, Rect rect);
  void showOtherKey(Page& page, Rect rect);
  void showDeletion(Page& page, Rect rect);
  void tryKey(AppState& app);
  void followTrial(AppState& app);
  void confirmKey(Page& page);
  void confirmDeletion(Page& page);

  std::string name_;
  std::string typedKey_;
  bool keyShown_ = false;
  bool deleting_ = false;
  /// Finds out whose key was typed, before it replaces this device's own.
  std::optional<Session> trial_;
  std::optional<Remote<PlayerPage>> keyOwner_;
};

}  // namespace arcade::client
