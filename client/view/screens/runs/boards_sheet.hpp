#pragma once

#include <vector>

#include "client/view/parts/game_card.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// Every leaderboard, a page at a time.
class BoardsSheet final : public Screen {
 public:
  explicit BoardsSheet(BoardId board) : board_(std::move(board)) {}

  Phrase name() const override { return translatable("Leaderboards"); }
  void show(Page& page) override;

 private:
  std::span<const Named> groups() const {
    return own_.value() != nullptr ? own_.value()->groups : std::span<const Named>();
  }
  void showBoardTabs(Page& page, Rect& area);
  void showChoices(Page& page, Rect& area);
  void showPaging(Page& page, Rect& area);
  void load(AppState& app, int rows);
  void showEntries(Page& page, Rect area);

  BoardId board_;
  GameCard card_;  ///< A course of the tour has one board, and this in place of the tabs.
  Period period_ = Period::All;
  std::size_t group_ = limits::kMaxGroupsPerPlayer;  ///< Past the player's own, it means everyone.
  /// The parameter that found each page so far. The last is the one that is shown.
  std::vector<std::string> trail_{""};
  std::string shownPath_;
  Micros refreshAt_{};
  Remote<BoardPage> rows_{parseBoardPage};
  Remote<OwnPage> own_{parseOwnPage};
};

}  // namespace arcade::client
