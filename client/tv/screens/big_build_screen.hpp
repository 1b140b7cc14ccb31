#pragma once

#include "client/tv/parts/name_tags.hpp"
#include "client/tv/race/local_players.hpp"
#include "client/tv/screens/big_tables.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/build_off/build_site.hpp"

namespace arcade::client {

/// A build-off's round while its pieces are placed, on a TV: the whole course, and everyone at
/// work.
class BigBuildScreen final : public BaseScreen {
 public:
  BigBuildScreen(const Session& session, LocalPlayers& locals)
      : locals_(&locals), round_(session) {}

  Phrase name() const override { return translatable("Building"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override { return app.isBigScreen() && round_.lasts(app); }
  void show(Page& page) override;

 private:
  void hearAnswers(Page& page);
  void showCourse(Page& page, Rect area);

  LocalPlayers* locals_;
  RoundStay round_;
  BuildSite site_;
  std::vector<NameTags> tags_;  ///< For each row of the course.

  Micros heardUntil_{};
  std::optional<PieceNews> landed_;  ///< The latest.
  std::optional<std::int64_t> secondsLeft_;
  ShownTime shown_;
};

}  // namespace arcade::client
