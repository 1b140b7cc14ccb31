#pragma once

#include "server/room/build_off/piece_desk.hpp"

namespace arcade::server {

/// The server's bots in one round's building. One after another, each looks for places, holds its
/// piece over the first for a moment as a person would, and tries them in turn.
class BotBuilders {
 public:
  /// What the bot whose moment has come needs next, if anything.
  std::optional<Job::Task> nextTask(const BuildOff& buildOff, const Roster& roster, RoomTime now);
  void take(BuildOff& buildOff, const job::Wishes& wishes, PieceDesk& desk, RoomTime now);
  /// False if the piece is no bot's.
  bool judge(BuildOff& buildOff, job::Proof& proof, PieceDesk& desk);

 private:
  const Member* nextBot(const BuildOff& buildOff, const Roster& roster, RoomTime now) const;
  void giveUpIfSpent(BuildOff& buildOff) const;

  PlayerId bot_;  ///< Whose go it is.
  int searches_ = 0;
  std::deque<Placement> wishes_;
  RoomTime dropsAt_;
};

}  // namespace arcade::server
