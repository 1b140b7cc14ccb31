#pragma once

#include "client/tv/screens/big_tables.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/build_off/build_site.hpp"

namespace arcade::client {

/// The end of a cup or a build-off, on a TV: its winners, its awards, and the way to its page.
class BigPodiumScreen final : public BaseScreen {
 public:
  explicit BigPodiumScreen(const Session& session) : id_(tablesIn(*session.room())->id) {}

  Phrase name() const override { return translatable("Podium"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  void showPageLink(Page& page, Rect area, bool stored);

  std::string id_;
  BuildSite site_;
  Remote<Invitation> pageLink_{parseInvitation};
  Micros askAt_{};
  ShownTime shown_;
};

}  // namespace arcade::client
