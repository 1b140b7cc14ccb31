#pragma once

#include <string_view>

#include "server/lobby/greeter.hpp"
#include "server/lobby/group_editor.hpp"
#include "server/lobby/handover.hpp"
#include "server/lobby/player_editor.hpp"
#include "server/lobby/race_chooser.hpp"

namespace arcade::server {

/// The lobby's front door. It owns the lobby's parts, and routes each message, tick and answer to
/// the part whose job it is. It touches no socket and no clock.
class Hub {
 public:
  using Setup = Greeter::Setup;

  /// What a save has settled about a room that another process took while this one was cut off.
  enum class Contest : std::uint8_t { None, TakenBack, GivenUp };

  struct Census {
    std::size_t guests = 0;
    std::size_t players = 0;  ///< Connected, or with a seat held.
    std::size_t rooms = 0;
    std::size_t races = 0;  ///< Without those that are paused.

    bool operator==(const Census&) const = default;
  };

  Hub(Ports& ports, Cluster& cluster, Setup setup)
      : ports_(&ports),
        cluster_(&cluster),
        greeter_(std::move(setup), ports, players_, lookups_, boards_) {}
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;

  Players& players() { return players_; }
  RoomTable& rooms() { return rooms_; }
  Matchmaker& matchmaker() { return matchmaker_; }
  BoardFeed& boards() { return boards_; }
  Greeter& greeter() { return greeter_; }
  Entrance& entrance() { return entrance_; }
  GroupEditor& groups() { return groups_; }
  Handover& handover() { return handover_; }
  Census census() const;
  DailyCourse today(const GameInfo& game) { return ports_->today(game); }

  void received(ConnectionId connection, std::string_view bytes, bool binary, Micros now);
  void disconnected(ConnectionId connection, Micros now);
  /// Call 60 times a second for each shift in use. `busy` is as in `Race::advance`.
  void tick(int shift, Micros now, Micros busy);

  // Answers from the store and the cluster
  Contest roomSaved(const RoomSave& save, SaveOutcome outcome, Micros now);
  void roomClaimed(ClaimedRoom claimed, Micros now);
  void nameChanged(const NameChange& change, Micros now) { editor_.apply(change, now); }
  void playerEdited(const PlayerEdit& edit) { editor_.stored(edit); }
  void groupEdited(const GroupEdit& edit, Micros now) { groups_.stored(edit, now); }
  void ghostLoaded(ConnectionId asker, const Expected<GhostRun>& ghost, Micros now);
  void located(std::uint64_t ticket, const NodeLocation& location, Micros now);
  void coursesLoaded(std::uint64_t ticket, const LoadedCourses& loaded, Micros now);
  /// It is dropped if its room has gone, or has moved on.
  void jobDone(JobAnswer answer, Micros now);
  /// These have been solved or removed.
  void coursesChanged(std::span<const std::string> ids) { rooms_.courses().noteChanges(ids); }

  /// Tells everyone that the server is going, and lets no new race start.
  void drain(Micros now);

 private:
  Refusal routeText(ConnectionId connection, std::string_view text, Micros now);
  Refusal routeBinary(ConnectionId connection, std::string_view bytes, Micros now);
  template <class Command>
  Refusal routeCommand(Player& player, const Command& command, Micros now);
  Refusal create(Player& player, const msg::Create& request, Micros now);
  /// Ends a lookup that is still waited for. `answer` gets its `then` to call.
  void finishLookup(std::uint64_t ticket, Micros now, auto answer);
  /// Call after a room has had a request, a tick or an answer.
  void drainEvents(Room& room, Micros now);
  void report(Micros now);

  Ports* ports_;
  Cluster* cluster_;
  Players players_{*ports_, *cluster_};
  RoomTable rooms_{*ports_, *cluster_};
  Matchmaker matchmaker_{rooms_};
  BoardFeed boards_{rooms_};
  Lookups lookups_{*cluster_, ports_->storage()};
  Greeter greeter_;
  Entrance entrance_{*ports_, players_, rooms_, matchmaker_, boards_, lookups_};
  BoardFinder finder_{*ports_, players_, lookups_, rooms_.courses()};
  RaceChooser chooser_{*ports_, players_, entrance_, finder_};
  PlayerEditor editor_{*ports_, players_, rooms_};
  GroupEditor groups_{*ports_, players_, rooms_, entrance_};
  Handover handover_{*ports_, *cluster_, players_, rooms_, boards_};
  Micros nextReportAt_{};
  Micros nextSweepAt_{};
};

}  // namespace arcade::server
