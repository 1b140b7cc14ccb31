#pragma once

#include <optional>
#include <vector>

#include "server/room/bot_permits.hpp"
#include "server/room/build_off_runner.hpp"
#include "server/room/door.hpp"
#include "server/room/feed/room_announcer.hpp"
#include "server/room/room_courses.hpp"
#include "server/room/state/host_requests.hpp"

namespace arcade::server {

inline Problem shuttingDown() {
  return {ErrorCode::Draining,
          tr("The server is about to stop. No new race starts until it is back.")};
}

/// What a room leaves to the lobby.
namespace event {
/// The room has removed a member who did not ask to leave.
struct Removed {
  PlayerId id;
};
/// It has moved on to another board, or must show it with other names.
struct BoardChanged {};
/// The host has said yes to a knock, or has unlocked the room.
struct LetIn {
  Door::Knock knock;
};
}  // namespace event
using RoomEvent = std::variant<event::Removed, event::BoardChanged, event::LetIn>;

/// A live room. It applies its members' requests and the passing of time to its `RoomState`, and
/// tells its audience what came of them. Every `now` is on the server's clock.
class Room {
 public:
  Room(RoomState state, Ports& ports, CourseStock& courses, Micros now);
  /// A room that another process saved. It waits for its people, and its race is paused.
  Room(ClaimedRoom claimed, Ports& ports, CourseStock& courses, Micros now);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const RoomState& state() const { return state_; }
  const Audience& audience() const { return audience_; }
  const std::string& code() const { return state_.code; }
  BoardId board() const { return state_.choice.board; }
  msg::Room describe() const { return state_.describe(clock_, ports_->today(*board().game)); }
  /// The tick of the race that is under way.
  std::optional<Tick> raceClock(Micros now) const;
  /// Nobody is left who could host it, and every run has been handed to the store.
  bool deserted() const { return !state_.midRace() && !state_.roster.anyoneCanHost(); }
  /// What has happened since the last call, in order.
  std::vector<RoomEvent> takeEvents() { return std::exchange(events_, {}); }

  SavedRoom save(Micros now) const { return {state_, ledger_, clock_.at(now)}; }
  /// Goes on from a saved state with the same members, as if it had been saved at `now`.
  void restore(SavedRoom saved, Micros now);

  /// Why `admit` would be wrong. A member who asks for the place they have is always welcome.
  Refusal checkEntry(const Guest& guest, bool watch, Micros now, bool pastLock = false) const;
  void admit(const Guest& guest, Attendance attendance, Micros now);
  /// Gives a member their place back, on a new connection.
  void resume(const Guest& guest, Micros now);
  void markAway(const PlayerId& id, Micros now);
  void leave(const PlayerId& id, Micros now);
  void rename(const Guest& guest, Micros now);
  void setGroup(std::string id) {
    state_.group = std::move(id);
    saveSoon();
  }

  /// For a guest whom only the lock keeps out.
  Refusal knock(const Guest& guest, Attendance attendance, Micros now);
  const std::vector<Door::Knock>& knocks() const { return door_.knocks(); }
  /// False if the connection was not waiting here.
  bool withdrawKnock(ConnectionId connection, Micros now);

  /// Changes the race, the number of seats, or both.
  Refusal configure(const PlayerId& from, std::optional<RaceChoice> choice,
                    std::optional<int> seats, Micros now);
  /// With no races, it ends the cup or the build-off.
  Refusal startCup(const PlayerId& from, std::vector<CupRound> races, int teams, Micros now);

  Refusal handle(const Guest& from, const msg::Admit& answer, Micros now);
  Refusal handle(const Guest& from, const msg::Ready& ready, Micros now);
  Refusal handle(const Guest& from, const msg::SetAssist& set, Micros now);
  Refusal handle(const Guest& from, const msg::SetLook& set, Micros now);
  Refusal handle(const Guest& from, const msg::React& react, Micros now);
  Refusal handle(const Guest& from, const msg::AddBot& add, Micros now);
  Refusal handle(const Guest& from, const msg::Remove& remove, Micros now);
  Refusal handle(const Guest& from, const msg::ResetName& reset, Micros now);
  Refusal handle(const Guest& from, const msg::Begin& begin, Micros now);
  Refusal handle(const Guest& from, const msg::Retry& retry, Micros now);
  Refusal handle(const Guest& from, const msg::StopRace& stop, Micros now);
  Refusal handle(const Guest& from, const msg::Follow& follow, Micros /*now*/) {
    return runner_.follow(from, follow);
  }
  Refusal handle(const Guest& from, const msg::BuildOff& request, Micros now);
  Refusal handle(const Guest& from, const msg::Place& place, Micros now);
  Refusal handle(const Guest& from, const msg::Vote& vote, Micros now);
  void hover(const Guest& from, const msg::Hover& hover, Micros now);
  void jobDone(JobAnswer answer, Micros now);
  /// For a request of the host's that changes nothing but the state.
  template <class Request>
  Refusal handle(const Guest& from, const Request& request, Micros now) {
    if (auto refusal = checkPermission(state_, from.id, kActionOf<Request>)) return refusal;
    if (auto refusal = applyHostRequest(state_, request)) return refusal;
    announcer_.includeNext(from.id);
    changed(now);
    return std::nullopt;
  }
  Refusal play(const Guest& from, std::optional<RaceId> race, std::span<const Input> inputs,
               Micros now) {
    return runner_.play(from, race, inputs, clock_.at(now));
  }

  bool holdPong(ConnectionId to, const ClockProbe& pong, Micros now) {
    return runner_.holdPong(to, pong, clock_.at(now));
  }

  void tick(Micros now, Micros busy);
  /// Applies a rename or a deletion to all that the room shows, saves or has yet to store.
  void amend(const NameChange& change, Micros now);
  /// The store's answer to a save. Returns true if that has taken the room back.
  bool saved(const RoomSave& save, SaveOutcome outcome, Micros now);
  /// Claims the room back from a process that has it unattended. False if that one's is the better
  /// copy: its race is paused, and this one has been running with nobody here.
  bool takeBack(Micros now);
  std::int64_t epoch() const { return saver_.epoch(); }
  /// Has the next tick save it, which also shows whether this process still owns it.
  void saveSoon() { saver_.saveSoon(); }

  /// From now on no race starts.
  void drain(Micros now);
  /// After `drain`: saves the room for another process as soon as no race is running.
  void handOverBetweenRaces() { handingOver_ = true; }
  /// The same, and pauses a race that is running.
  void handOver(Micros now);
  /// Sends away whoever is left, and deletes what is saved.
  void close(Micros now);

 private:
  void drop(const PlayerId& id, const Refusal& reason, Micros now);
  void removeMember(const PlayerId& id, Micros now);
  void choose(RaceChoice choice);
  void advanceBuildOff(Micros now);
  void dropExpiredSeats(Micros now);
  /// Every change ends here: it chooses a host, starts or resumes a race, and tells everyone.
  /// Without `start`, a race starts only if all are ready.
  void changed(Micros now, std::optional<Start> start = std::nullopt);
  /// Starts the next race, and returns true, unless a build-off's building comes first.
  bool startNext(Start start, RoomTime now);
  /// A race that is under way keeps its course, unless `restarts` says that it is being dropped.
  void followCourses(bool restarts);
  /// Why no race can start just now.
  Refusal checkStart() const;
  void announce(Micros now);
  /// Call when the host has changed what a finished cup or build-off shows of this person.
  void noteCupAmended(const PlayerId& id);
  void finishRaceIfDue(Micros now);

  Ports* ports_;
  RoomState state_;
  RoomClock clock_;
  RoomCourses courses_;
  Audience audience_{*ports_};
  RoomAnnouncer announcer_{audience_};
  RunLedger ledger_;
  RoomSaver saver_{state_, ledger_, ports_->storage()};
  RaceRunner runner_{state_, ledger_, clock_, audience_, saver_, *ports_};
  BuildOffRunner buildOffRunner_{state_, ledger_, audience_, runner_, saver_, *ports_};
  Door door_;
  TokenBucket reactions_;
  bool draining_ = false;
  bool handingOver_ = false;
  std::optional<RoomTime> nextAwayDeadline_;  ///< The state's, so that a tick need not work it out.
  std::vector<RoomEvent> events_;             ///< The lobby takes them on every tick at the latest.
  BotPermits botPermits_;
  // As the room's board was last sent
  BoardId shownBoard_ = board();
  NameResets shownResets_;
  bool cupAmended_ = false;  ///< Since it went to the store.
};

}  // namespace arcade::server
