#pragma once

#include <map>
#include <set>

#include "server/store/scores/runs.hpp"

namespace arcade::server {

/// The players of a batch of runs. It reads their rows together, counts their runs in memory, and
/// writes back those that have changed. Use it inside one write transaction.
class PlayerTally {
 public:
  PlayerTally(Database& database, const std::set<PlayerId>& players);

  /// Adds the player if they are new.
  void count(const PlayerId& player, const DatedRun& dated);
  void write(Database& database) const;
  /// Whether a run has changed a stored name.
  bool renamedAnyone() const { return !renamedAt_.empty(); }

  bool isBanned(const PlayerId& player) const { return banned_.contains(player); }
  bool isInAnyGroup(const PlayerId& player) const { return grouped_.contains(player); }

 private:
  struct Row {
    std::string name;
    int battles = 0;
    int battleWins = 0;
    Day lastDay = 0;
    int streakDays = 0;

    bool operator==(const Row&) const = default;
  };

  std::map<PlayerId, Row> rows_;
  std::set<PlayerId> changed_;
  std::map<PlayerId, WallTime> renamedAt_;
  std::set<PlayerId> filledGap_;  ///< A run that came late has made their streak begin sooner.
  std::set<PlayerId> banned_;
  std::set<PlayerId> grouped_;
  std::set<std::tuple<PlayerId, std::string>> barredNames_;
};

}  // namespace arcade::server
