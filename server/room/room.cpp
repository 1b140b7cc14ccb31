#include "server/room/room.hpp"

#include <algorithm>

#include "common/protocol/ids.hpp"
#include "server/room/state/build_off_steps.hpp"
#include "server/room/state/vote.hpp"

namespace arcade::server {

Room::Room(RoomState state, Ports& ports, CourseStock& courses, Micros now)
    : ports_(&ports), state_(std::move(state)), clock_(now), courses_(courses) {
  courses_.follow(state_);
}

Room::Room(ClaimedRoom claimed, Ports& ports, CourseStock& courses, Micros now)
    : Room(RoomState(), ports, courses, now) {
  const std::shared_ptr<SavedRoom> saved = std::move(claimed.saved);
  const bool oldLog = saved->oldLog;
  restore(std::move(*saved), now);
  saver_.continueFrom(claimed.epoch, claimed.step, oldLog);
  if (ledger_.confirmAll() && state_.cup) state_.cup->stored = true;
  state_.interrupt(clock_.at(now));
  // Nobody is waited for any more, so the next tick ends its runs as they stood.
  if (claimed.age > limits::kMaxSavedAge)
    clock_ = RoomClock(now, clock_.at(now) + limits::kRestartHold + limits::kReturnWait);
}

std::optional<Tick> Room::raceClock(Micros now) const {
  return state_.midRace() ? std::optional(state_.race->clock(clock_.at(now))) : std::nullopt;
}

void Room::restore(SavedRoom saved, Micros now) {
  state_ = std::move(saved.state);
  courses_.follow(state_);
  shownBoard_ = board();
  ledger_ = std::move(saved.ledger);
  clock_ = RoomClock(now, saved.savedAt);
  // A deadline may have passed since the last tick before the save, so the next tick looks.
  nextAwayDeadline_ = saved.savedAt;
}

Refusal Room::checkEntry(const Guest& guest, bool watch, Micros now, bool pastLock) const {
  if (state_.isAlready(guest.id, watch)) return std::nullopt;
  if (draining_) return shuttingDown();
  return state_.checkEntry(guest.id, watch, pastLock, clock_.at(now));
}

void Room::admit(const Guest& guest, Attendance attendance, Micros now) {
  if (attendance == Attendance::Player && !state_.isAlready(guest.id, false) &&
      !state_.roster.freeSeat())
    drop(state_.roster.spareBot()->id, {}, now);
  runner_.flushRelays(clock_.at(now));
  state_.admit({.id = guest.id,
                .name = guest.name,
                .bot = guest.bot,
                .keepsName = guest.keepsName,
                .look = guest.look.value_or(Look())},
               attendance, clock_.at(now));
  audience_.connect(guest);

  const auto before = std::pair(state_.racesRun, state_.paused());
  announcer_.includeNext(guest.id);
  changed(now);
  // If their coming started or resumed a race, they have just been told with everyone else.
  if (std::pair(state_.racesRun, state_.paused()) == before)
    runner_.catchUp(guest, !draining_, clock_.at(now));
}

void Room::resume(const Guest& guest, Micros now) {
  audience_.disconnect(guest.id);
  const Member& member = *state_.roster.find(guest.id);
  const Attendance unseated = member.screen ? Attendance::Screen : Attendance::Spectator;
  admit(guest, member.seat ? Attendance::Player : unseated, now);
  if (draining_) ports_->send(guest.connection, encode(msg::Error{shuttingDown()}));
}

void Room::markAway(const PlayerId& id, Micros now) {
  audience_.disconnect(id);
  state_.roster.find(id)->awaySince = clock_.at(now);
  changed(now);
}

void Room::leave(const PlayerId& id, Micros now) {
  removeMember(id, now);
  changed(now);
}

void Room::rename(const Guest& guest, Micros now) {
  state_.rename(guest.id, guest.name);
  announcer_.includeNext(guest.id);
  changed(now);
}

void Room::drop(const PlayerId& id, const Refusal& reason, Micros now) {
  if (reason) audience_.send(id, encode(msg::Error{*reason}));
  if (!state_.roster.find(id)->skill) events_.emplace_back(event::Removed{id});
  removeMember(id, now);
}

void Room::removeMember(const PlayerId& id, Micros now) {
  audience_.send(id, encode(msg::Left{}));
  audience_.remove(id);
  botPermits_.memberRemoved(id);
  // A copy, since `id` may be that of the member who is erased.
  state_.remove(PlayerId(id), clock_.at(now));
}

void Room::dropExpiredSeats(Micros now) {
  std::vector<PlayerId> expired;
  for (const Member& member : state_.roster.members()) {
    if (member.awaySince && state_.placeExpiresAt(member) <= clock_.at(now))
      expired.push_back(member.id);
  }
  for (const PlayerId& id : expired) drop(id, {}, now);
  changed(now);
}

void Room::close(Micros now) {
  const Problem reason{ErrorCode::RoomClosed, tr("The last player has left.")};
  while (!state_.roster.members().empty()) drop(state_.roster.members().back().id, reason, now);
  for (const Door::Knock& knock : door_.knocks()) ports_->refuse(knock.connection, reason);
  saver_.finish(RoomSave::Then::Delete, clock_.at(now));
}

Refusal Room::knock(const Guest& guest, Attendance attendance, Micros now) {
  const std::string name = state_.resets.allowedName(guest.id, guest.name);
  if (auto refusal = door_.add({guest.connection, {guest.id, name}, attendance})) return refusal;
  ports_->send(guest.connection, encode(msg::Knocking{code()}));
  changed(now);
  return std::nullopt;
}

bool Room::withdrawKnock(ConnectionId connection, Micros now) {
  const bool knocked = door_.withdraw(connection);
  if (knocked) changed(now);
  return knocked;
}

Refusal Room::handle(const Guest& from, const msg::Admit& answer, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::KeepOrder)) return refusal;
  const auto knock = door_.take(answer.id);
  if (!knock)
    return Problem{ErrorCode::PlayerNotFound, tr("Nobody with that id is waiting any more.")};
  if (answer.admit) {
    events_.emplace_back(event::LetIn{*knock});
  } else {
    state_.roster.bar(answer.id, clock_.at(now) + limits::kKnockBar);
    ports_->refuse(knock->connection,
                   Problem{ErrorCode::RoomLocked, tr("The host did not let you in.")});
  }
  changed(now);
  // The host too must hear if there is no place for them after all.
  return answer.admit
             ? checkEntry({.id = answer.id}, knock->attendance != Attendance::Player, now, true)
             : std::nullopt;
}

Refusal Room::configure(const PlayerId& from, std::optional<RaceChoice> choice,
                        std::optional<int> seats, Micros now) {
  if (auto refusal = checkPermission(state_, from, Action::ChooseRace)) return refusal;
  if (auto refusal = choice ? state_.checkFreeChoice() : std::nullopt) return refusal;
  Roster& roster = state_.roster;
  if (seats && *seats < roster.playerCount()) {
    return Problem{ErrorCode::RoomFull, tr("There are more players than that already.")};
  }

  if (seats) {
    while (std::ssize(roster.members()) - roster.spectatorCount() > *seats)
      drop(roster.spareBot()->id, {}, now);
    roster.resize(*seats);
  }
  if (choice) choose(std::move(*choice));
  announcer_.includeNext(from);
  changed(now);
  return std::nullopt;
}

Refusal Room::startCup(const PlayerId& from, std::vector<CupRound> races, int teams, Micros now) {
  if (auto refusal = checkPermission(state_, from, Action::ChooseRace)) return refusal;
  if (!races.empty()) {
    choose({races.front().board});
    state_.cup.emplace(hexOf(ports_->randomBits()), std::move(races), teams);
  } else if (state_.cup || state_.buildOff) {
    choose(state_.choice);
  }
  announcer_.includeNext(from);
  changed(now);
  return std::nullopt;
}

void Room::choose(RaceChoice choice) {
  state_.choose(std::move(choice));
  botPermits_.endRace();
}

Refusal Room::handle(const Guest& from, const msg::Ready& ready, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::GetReady)) return refusal;
  Member& member = *state_.roster.find(from.id);
  if (member.ready == ready.ready) return std::nullopt;
  if (state_.midRace() && member.lane)
    return Problem{ErrorCode::WrongPhase, tr("Your race has already begun.")};
  member.ready = ready.ready;
  member.vote.reset();
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::SetAssist& set, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::ChooseAssist)) return refusal;
  state_.roster.find(from.id)->assist = set.level;
  announcer_.includeNext(from.id);
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::SetLook& set, Micros now) {
  state_.roster.find(from.id)->choose(set.look);
  announcer_.includeNext(from.id);
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::React& react, Micros now) {
  const Member& member = *state_.roster.find(from.id);
  if (state_.midRace() && member.lane && state_.race->isRacing(*member.lane, clock_.at(now)))
    return Problem{ErrorCode::WrongPhase, tr("Finish your race first.")};
  // In a storm of reactions one more would not be seen, so it is dropped without an error.
  if (!reactions_.take(limits::kRoomReactions, now)) return std::nullopt;
  audience_.broadcast(encode(msg::Reacted{member.id, member.name, react.reaction}));
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::AddBot& add, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::ChangeBots)) return refusal;
  if (!state_.roster.freeSeat()) return roomFull();
  auto permit = ports_->permit(from.connection, Quota::Bots);
  if (!permit) return permit.problem();
  botPermits_.botAdded(state_.addBot(add.skill), std::move(*permit));
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::Remove& remove, Micros now) {
  const Member* member = state_.roster.find(remove.id);
  const bool isBot = member != nullptr && member->skill;
  if (auto refusal =
          checkPermission(state_, from.id, isBot ? Action::ChangeBots : Action::KeepOrder))
    return refusal;
  if (!isBot && (!state_.nameOfPerson(remove.id) || remove.id == from.id))
    return Problem{ErrorCode::PlayerNotFound, tr("No other player in this room has that id.")};

  if (!isBot) state_.roster.bar(remove.id, clock_.at(now) + limits::kRemovalBar);
  if (member == nullptr || state_.midCup()) noteCupAmended(remove.id);
  // Someone who has gone already has left only their name behind.
  if (member == nullptr) state_.resetName(remove.id);
  // A finished cup keeps its results, and so does a finished build-off unless its cup goes on.
  if (state_.midCup() || state_.midBuildOff()) state_.strike(remove.id);
  if (member != nullptr)
    drop(remove.id, Problem{ErrorCode::Removed, tr("The host removed you from the room.")}, now);
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::ResetName& reset, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::KeepOrder)) return refusal;
  if (!state_.nameOfPerson(reset.id))
    return Problem{ErrorCode::PlayerNotFound, tr("Nobody in this room has that id.")};
  if (state_.nameOfPerson(reset.id) != plainNameOf(reset.id)) noteCupAmended(reset.id);
  state_.resetName(reset.id);
  announcer_.includeNext(from.id);
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::Begin& /*begin*/, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::Begin)) return refusal;
  if (auto refusal = checkStart()) return refusal;
  const auto canRace = [](const Member& it) { return it.seat && (it.ready || it.connected()); };
  if (std::ranges::none_of(state_.roster.members(), canRace))
    return Problem{ErrorCode::NotSeated, tr("Nobody is here to race yet.")};
  Member& host = *state_.roster.find(from.id);
  if (host.seat) host.ready = true;
  // Nobody should lose a cup's points for being slow to get ready.
  changed(now, state_.midCup() || state_.midBuildOff() || !host.seat ? Start::WithEveryone
                                                                     : Start::WithTheReady);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::Retry& /*retry*/, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::Retry)) return refusal;
  if (auto refusal = checkStart()) return refusal;
  // Otherwise a battle that goes badly would never count as lost.
  const bool hasRivals =
      state_.midRace() ? state_.race->lanes().size() > 1 : state_.roster.spareBot() != nullptr;
  if (infoOf(board().mode).isBattle() && hasRivals)
    return Problem{ErrorCode::BadMode, tr("A battle with rivals cannot be retried.")};
  if (state_.midRace()) runner_.abandon(from.id, clock_.at(now));
  changed(now, Start::Retry);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::StopRace& /*stop*/, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::StopRace)) return refusal;
  if (!runner_.running()) return Problem{ErrorCode::WrongPhase, tr("The race is over or paused.")};
  state_.raceStopped = true;
  runner_.stop(clock_.at(now));
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::BuildOff& request, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::ChooseRace)) return refusal;
  const auto terms = BuildOff::Terms::of(request);
  if (!terms) return terms.problem();
  if (draining_) return shuttingDown();
  beginBuildOff(state_, *terms, *ports_);
  announcer_.includeNext(from.id);
  changed(now);
  return std::nullopt;
}

Refusal Room::handle(const Guest& from, const msg::Place& place, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::Build)) return refusal;
  if (auto refusal = buildOffRunner_.place(from.id, place.at, clock_.at(now))) return refusal;
  buildOffRunner_.advance(clock_.at(now));
  changed(now);
  return std::nullopt;
}

void Room::hover(const Guest& from, const msg::Hover& hover, Micros now) {
  if (buildOffRunner_.hover(from.id, hover.at, clock_.at(now))) changed(now);
}

void Room::jobDone(JobAnswer answer, Micros now) {
  if (buildOffRunner_.take(std::move(answer), clock_.at(now))) changed(now);
  advanceBuildOff(now);
}

void Room::advanceBuildOff(Micros now) {
  if (buildOffRunner_.advance(clock_.at(now))) changed(now);
}

Refusal Room::handle(const Guest& from, const msg::Vote& vote, Micros now) {
  if (auto refusal = checkPermission(state_, from.id, Action::GetReady)) return refusal;
  if (auto refusal = castVote(state_, from.id, vote.choice)) return refusal;
  announcer_.includeNext(from.id);
  changed(now);
  return std::nullopt;
}

void Room::tick(Micros now, Micros busy) {
  const RoomTime time = clock_.at(now);
  if (nextAwayDeadline_ && time >= *nextAwayDeadline_) dropExpiredSeats(now);
  if (courses_.hasNews()) changed(now);
  advanceBuildOff(now);
  if (state_.autoStartAt && time >= *state_.autoStartAt && !courses_.awaited() &&
      !buildOffRunner_.awaitsProof(time))
    changed(now, Start::WithEveryone);
  if (announcer_.pending()) announce(now);
  if (state_.phase == Phase::Countdown && state_.race->clock(time) >= 0 && !state_.paused()) {
    state_.phase = Phase::Racing;
    changed(now);
  }
  runner_.advance(time, busy);
  finishRaceIfDue(now);
  if (handingOver_ && (!state_.midRace() || state_.paused()) && !deserted())
    saver_.finish(RoomSave::Then::HandOver, time);
  saver_.saveIfDue(now, time);
}

bool Room::saved(const RoomSave& save, SaveOutcome outcome, Micros now) {
  const bool takenBack = saver_.answered(save, outcome);
  for (const FinishedRun& run : save.runs) runner_.runStored(run.receipt);
  if (save.cup) runner_.cupStored(save.cup->page.id);
  if (save.cup) buildOffRunner_.pageStored(save.cup->page.id);
  if (save.cup && !state_.midRace()) changed(now);
  finishRaceIfDue(now);
  return takenBack;
}

bool Room::takeBack(Micros now) {
  if (!saver_.takingBack() && runner_.running() && !state_.roster.anyoneConnected()) return false;
  saver_.takeBack(clock_.at(now));
  return true;
}

void Room::amend(const NameChange& change, Micros now) {
  const PlayerId& id = change.player;
  const std::string name = change.name.value_or(kFormerPlayer);
  const bool racing = runner_.amendRun(change);
  const bool knocking = door_.rename(id, state_.resets.allowedName(id, name));
  const bool struck = !change.name && state_.strike(id);
  if (!state_.rename(id, name) && !racing && !knocking && !struck) return;
  changed(now);
  saver_.saveNow(clock_.at(now));
}

void Room::drain(Micros now) {
  draining_ = true;
  buildOffRunner_.drain(shuttingDown());
  audience_.broadcast(encode(msg::Error{shuttingDown()}));
  changed(now);
}

void Room::handOver(Micros now) {
  handingOver_ = true;
  runner_.beginPause(clock_.at(now));
}

void Room::changed(Micros now, std::optional<Start> start) {
  const RoomTime time = clock_.at(now);
  saver_.noteChange();
  buildOffRunner_.storePages(time);
  followCourses(start.has_value());
  state_.followRoster(time);
  while (!state_.locked && !door_.knocks().empty())
    events_.emplace_back(event::LetIn{door_.take(door_.knocks().front().person.id).value()});
  if (!state_.midRace() && std::exchange(cupAmended_, false) && state_.cup && state_.cup->over() &&
      state_.race->terms().stored)
    saver_.saveWith({}, runner_.pageOf(*state_.cup), time);

  const bool mayStart = !draining_ && !courses_.awaited();
  if (!start && !state_.midRace() && mayStart && state_.everyoneReady(time))
    start = Start::WithTheReady;
  const bool races = start && startNext(*start, time);
  if (shownBoard_ != board() || shownResets_ != state_.resets) {
    shownBoard_ = board();
    shownResets_ = state_.resets;
    events_.emplace_back(event::BoardChanged{});
  }
  nextAwayDeadline_ = state_.nextAwayDeadline(time);
  state_.keepTime(mayStart ? state_.autoStartWait(!audience_.everyoneIsBinary()) : std::nullopt,
                  time);
  buildOffRunner_.follow();
  announce(now);
  if (races) runner_.begin(time);
  if (state_.paused() && !draining_ && state_.mayResume()) runner_.resume(time);
}

bool Room::startNext(Start start, RoomTime now) {
  const bool builds = followVote(state_, *ports_) || buildInstead(state_, *ports_);
  courses_.follow(state_);
  if (!builds) {
    state_.startRace(start, ports_->randomBits(), ports_->today(*board().game),
                     ports_->storage().storeHasCapacity(), now,
                     botPermits_.beginRace(state_, audience_, *ports_), courses_.chosen());
  }
  state_.followRoster(now);
  return !builds;
}

void Room::followCourses(bool restarts) {
  courses_.follow(state_);
  if ((state_.midRace() && !restarts) || !courses_.replaceRemoved(state_)) return;
  audience_.broadcast(encode(msg::Error{Problem{
      ErrorCode::CourseNotFound, tr("A course was removed, so a random one takes its place.")}}));
}

Refusal Room::checkStart() const {
  if (draining_) return shuttingDown();
  return courses_.awaited() ? Refusal(storeUnavailable()) : std::nullopt;
}

void Room::announce(Micros now) {
  announcer_.announce(state_.phase, now, [this] { return describe(); });
  if (announcer_.pending()) return;
  // After the `room` that makes them the host, or a builder.
  if (!state_.isPublic) door_.tellHost(state_.roster, audience_);
  buildOffRunner_.tellHands();
}

void Room::noteCupAmended(const PlayerId& id) {
  cupAmended_ = cupAmended_ || (state_.cup && state_.cup->lists(id) &&
                                (state_.cup->over() || state_.resultsDueAt));
  std::optional<BuildOff>& buildOff = state_.buildOff;
  if (buildOff && buildOff->over() && buildOff->standings.lists(id)) buildOff->pageDue = true;
}

void Room::finishRaceIfDue(Micros now) {
  if (!runner_.resultsDue(clock_.at(now)) || buildOffRunner_.awaitsScore(clock_.at(now))) return;
  const msg::Results results = runner_.results();
  buildOffRunner_.finishRound();
  const std::vector<PlayerId> idle =
      state_.finishRace(results, state_.cup ? runner_.cupRuns() : std::vector<CupRun>());
  botPermits_.endRace();
  audience_.broadcastList(results);
  for (const PlayerId& id : idle)
    drop(id, Problem{ErrorCode::Idle, tr("You lost your seat after two races without playing.")},
         now);
  changed(now);
}

}  // namespace arcade::server
