#pragma once

#include "client/view/parts/game_tiles.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// The one place where a game, its mode and its course are chosen: for the player, or for their
/// room.
class GameSheet final : public Screen {
 public:
  /// Several races for one table.
  enum class Series : std::uint8_t { None, Cup, BuildOff };
  // Translators: A party game, in which everyone adds a piece to a course and then races on it.
  static constexpr Phrase kBuildOff = translatable("Build-off");

  explicit GameSheet(AppState& app, Series series = Series::None);

  Phrase name() const override { return translatable("Games"); }
  void show(Page& page) override;

 private:
  void showModes(Page& page, Rect& area);
  void showBuildOff(Page& page, Panes& panes);
  void choose(AppState& app) const;
  /// A drawn course does not carry over to another game or mode.
  CourseKind seededKind() const { return board_.courseId ? CourseKind::Random : board_.course; }

  BoardId board_;
  Series series_;
  int teams_ = 0;
  GameTiles tiles_;
};

}  // namespace arcade::client
