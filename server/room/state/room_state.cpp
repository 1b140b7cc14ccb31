#include "server/room/state/room_state.hpp"

#include <algorithm>

#include "server/room/race/beginners.hpp"
#include "server/room/state/vote.hpp"

namespace arcade::server {
namespace {

/// A public room starts by itself, so without this it would race an empty chair for ever.
constexpr int kMaxIdleRaces = 2;

constexpr const char* kBotIdPrefix = "bot-";

std::string botId(int number) { return kBotIdPrefix + std::to_string(number); }

std::string botName(Skill skill, int seat) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"Bolt",   "Gizmo",  "Widget", "Sprocket", "Pixel",  "Rivet",   "Dynamo", "Turbo",
       "Cog",    "Piston", "Spark",  "Fuse",     "Gasket", "Ratchet", "Diode",  "Servo",
       "Chip",   "Volt",   "Crank",  "Spring",   "Lever",  "Magnet",  "Rotor",  "Valve",
       "Socket", "Washer", "Pulley", "Relay",    "Coil",   "Axle",    "Dial",   "Beacon"});
  // Numbered once the names run out, so that no two bots in a room share one.
  const auto round = seat / std::ssize(kNames);
  return std::string(kNames.at(seat % kNames.size())) +
         (round > 0 ? ' ' + std::to_string(round + 1) : "") + " (" + std::string(nameOf(skill)) +
         ")";
}

Race::Entrant ghostEntrant(const GhostRun& ghost, const Roster& roster) {
  const Replay& run = ghost.replay;
  const int seat = roster.freeSeat().value_or(roster.seats());
  return {
      .racer = {std::string(kGhostIdPrefix) + run.id, ghostName(run.name), seat, true, run.assist},
      .ghostEnd = ghost.end.tick()};
}

bool isNewToBattles(const Member& member) {
  return member.lane && !member.bot && !member.lastedInBattle;
}

std::vector<Named> namesToShowIn(const RoomState& state) {
  std::vector<Named> names;
  for (const PlayerId& id : state.resets.players()) {
    const auto name = state.resets.inForce(id) ? std::nullopt : state.nameOfPerson(id);
    names.push_back({id, name.value_or(plainNameOf(id))});
  }
  for (const PlayerId& id : state.renamedRacers) {
    const auto lane = state.race ? state.race->laneOf(id) : std::nullopt;
    const Member* member = state.roster.find(id);
    // The list of players has the names of those who are seated.
    if (lane && std::ranges::count(names, id, &Named::id) == 0 &&
        (member == nullptr || !member->seat))
      names.push_back({id, state.race->lanes()[*lane].racer().name});
  }
  return names;
}

/// The bots follow the way through until their own runs come.
Race roundOf(const BuildOff& buildOff, Race::Terms terms, std::vector<Race::Entrant> entrants) {
  terms.course = buildOff.course().course();
  terms.kind = CourseKind::Drawn;
  terms.inCup = true;
  terms.buildOffId = buildOff.id();
  Race race(terms, std::move(entrants));
  race.limitTo(buildOff.way().ticks + limits::kBuildOffSlackTicks);
  for (const auto& [lane, pilot] : race.botsYetToStart()) race.script(lane, buildOff.way().inputs);
  return race;
}

bool takesPart(const Member& member, Start start) {
  return member.seat && (member.ready || (start != Start::WithTheReady && member.connected()));
}

void fillSeats(RoomState& state, std::vector<Race::Entrant>& entrants, int bots, Dice& pilotSeeds) {
  const bool isBattle = infoOf(state.choice.board.mode).isBattle();
  const bool gentle = isBattle && std::ranges::any_of(state.roster.members(), isNewToBattles);
  for (int seat = 0; seat < state.roster.seats() && bots > 0; ++seat) {
    if (std::ranges::any_of(entrants, [seat](const auto& it) { return it.racer.seat == seat; }))
      continue;
    --bots;
    // Outside a battle there are only three, of which each has another skill.
    const Skill skill = isBattle ? fillingSkill(seat) : static_cast<Skill>(bots % 3);
    entrants.push_back({.racer = {botId(++state.botsMade), botName(skill, seat), seat, true},
                        .pilot = Pilot{skill, static_cast<Seed>(pilotSeeds.next())},
                        .lapsePercent = gentle ? lapsePercentIn(seat) : 0});
  }
}

Course courseOf(const RaceChoice& choice, Seed randomSeed, const DailyCourse& today) {
  const Seed seed = choice.kindOn(today) == CourseKind::Daily ? today.seed : randomSeed;
  return {choice.board.game, choice.board.mode, seed};
}

}  // namespace

CourseKind RaceChoice::kindOn(const DailyCourse& today) const {
  if (!ghost || board.courseId) return board.course;
  return ghost->replay.course.seed == today.seed ? CourseKind::Daily : CourseKind::Chosen;
}

bool RoomState::mayResume() const {
  if (returnWait.awaitsPlayer(roster)) return false;
  // Once every place has expired, the race goes on only to end its runs as they stand.
  return roster.anyoneConnected() || !roster.anyoneCanHost();
}

Refusal RoomState::checkFreeChoice() const {
  if (midCup())
    return Problem{ErrorCode::WrongPhase, tr("The cup chooses the races. End it first.")};
  if (midBuildOff()) return Problem{ErrorCode::WrongPhase, tr("End the build-off first.")};
  return std::nullopt;
}

bool RoomState::everyoneReady(RoomTime now) const {
  // Building ends only by its own clock, so that the last pieces are judged and seen.
  if (returnWait.awaitsPlayer(roster) || building()) return false;
  bool anyone = false;
  for (const Member& member : roster.members()) {
    if (!member.seat) continue;
    if (!member.ready && member.isWorthAWait(now)) return false;
    anyone = anyone || member.connected();
  }
  return anyone;
}

std::optional<Micros> RoomState::autoStartWait(bool anyProgram) const {
  const bool anyoneHere = std::ranges::any_of(
      roster.members(), [](const Member& it) { return it.seat && it.connected(); });
  if (midRace() || returnWait.awaitsPlayer(roster)) return std::nullopt;
  if (midBuildOff()) {
    const bool showsBots =
        roster.playerCount() == 0 && roster.spareBot() != nullptr && roster.anyoneConnected();
    if (buildOff->standings.held || !(anyoneHere || showsBots)) return std::nullopt;
    return building() ? limits::kBuildTime : limits::kOutcomeTime;
  }
  if (!anyoneHere) return std::nullopt;
  const auto waits = [](const Member& it) {
    return it.seat && it.connected() && (it.ready || it.bot || !it.lane);
  };
  if (isPublic && phase == Phase::Results && !anyProgram &&
      std::ranges::none_of(roster.members(), waits))
    return std::nullopt;
  if (isPublic) return limits::kPublicWait;
  if (!midCup() || cup->held) return std::nullopt;
  return cup->racesRun() == 0 ? limits::kFirstCupWait : limits::kCupWait;
}

void RoomState::keepTime(std::optional<Micros> wait, RoomTime now) {
  if (!wait) {
    autoStartAt.reset();
    if (buildOff) buildOff->clock.stop();
  } else if (building()) {
    autoStartAt = buildOff->clock.run(buildOff->builders.awaited(roster, now), now);
  } else if (!autoStartAt) {
    autoStartAt = now + *wait;
  }
}

RoomTime RoomState::placeExpiresAt(const Member& member) const {
  if (returnWait.awaits(member.id))
    return std::max(*member.awaySince + limits::kRestartHold,
                    returnWait.endsAt().value_or(RoomTime()) + limits::kReturnWait);
  const bool invitesFriends =
      member.screen || (!isPublic && !member.bot && member.id == roster.owner());
  return *member.awaySince + (invitesFriends ? limits::kHostSeatHold : limits::kSeatHold);
}

std::optional<RoomTime> RoomState::nextAwayDeadline(RoomTime now) const {
  std::optional<RoomTime> next = returnWait.endsAt();
  for (const Member& member : roster.members()) {
    if (!member.awaySince) continue;
    const RoomTime waitEndsAt = *member.awaySince + limits::kReloadWait;
    const RoomTime deadline = waitEndsAt > now ? waitEndsAt : placeExpiresAt(member);
    next = std::min(deadline, next.value_or(deadline));
  }
  return next;
}

msg::Room RoomState::describe(const RoomClock& clock, const DailyCourse& today) const {
  msg::Room room{.code = code,
                 .game = std::string(choice.board.game->id),
                 .mode = choice.board.mode,
                 .phase = phase,
                 .host = roster.host(),
                 .size = roster.seats(),
                 .isPublic = isPublic,
                 .locked = locked,
                 .course = choice.kindOn(today),
                 .rules = choice.board.game->rules,
                 .codeHidden = codeHidden,
                 .courseId = choice.board.courseId};
  if (cup) room.cup = cup->describe();
  if (buildOff) room.buildOff = buildOff->describe();
  room.ballot = ballotOf(*this);
  if (auto names = namesToShowIn(*this); !names.empty()) room.renamed = std::move(names);
  if (choice.ghost) {
    const Replay& run = choice.ghost->replay;
    room.ghost = {run.id, run.name, run.score, run.ticks, run.outcome, run.assist};
  }
  if (autoStartAt) room.autoStartAtMs = clock.serverMillis(*autoStartAt);
  for (const Member& member : roster.members()) {
    if (member.seat) {
      room.players.push_back({member.racer(), member.ready, !member.awaySince,
                              roster.winsOf(member.id), member.skill});
    } else if (member.connected()) {
      ++room.spectators;
      room.hasScreen = room.hasScreen || member.screen;
    }
  }
  return room;
}

bool RoomState::isAlready(const PlayerId& id, bool watch) const {
  const Member* member = roster.find(id);
  return member != nullptr && member->seat.has_value() != watch;
}

Refusal RoomState::checkEntry(const PlayerId& id, bool watch, bool pastLock, RoomTime now) const {
  if (roster.barred(id, now))
    return Problem{ErrorCode::Removed,
                   tr("The host sent you away from this room a short while ago.")};
  // Someone who has dropped out of a cup or a build-off is no newcomer.
  const bool known = (watch && roster.find(id) != nullptr) || (midCup() && cup->lists(id)) ||
                     (midBuildOff() && buildOff->standings.lists(id));
  if (locked && !pastLock && !known) return roomLocked();
  if (watch && roster.spectatorCount() >= limits::kMaxSpectators)
    return Problem{ErrorCode::RoomFull, tr("This room has as many spectators as it can take.")};
  if (!watch && !hasFreeSeat()) return roomFull();
  return std::nullopt;
}

std::optional<std::string> RoomState::nameOfPerson(const PlayerId& id) const {
  // The server's own bots, and ghosts, have ids of another form.
  if (id.starts_with(kBotIdPrefix) || id.starts_with(kGhostIdPrefix)) return std::nullopt;
  if (const Member* member = roster.find(id)) return member->name;
  if (const Racer* entrant = cup ? cup->racerOf(id) : nullptr) return entrant->name;
  if (const Racer* entrant = buildOff ? buildOff->standings.racerOf(id) : nullptr)
    return entrant->name;
  if (const auto lane = race ? race->laneOf(id) : std::nullopt)
    return race->lanes()[*lane].racer().name;
  return std::nullopt;
}

void RoomState::admit(const Member& who, Attendance attendance, RoomTime now) {
  const bool creates = !isPublic && roster.members().empty() && roster.host().empty();
  Member* member = roster.find(who.id);
  if (member == nullptr) member = &roster.add({.id = who.id});
  if (attendance == Attendance::Player) {
    if (!member->seat) member->seat = roster.freeSeat();
    member->screen = member->hostsWithoutSeat = false;
  } else {
    if (member->lane && midRace()) race->retire(*member->lane, now);
    // Any stranger can enter a public room, so there a screen is a spectator like any other.
    const bool screen = attendance == Attendance::Screen && !isPublic;
    *member = {.id = who.id,
               .screen = screen,
               .hostsWithoutSeat = member->hostsWithoutSeat || screen || creates};
  }
  rename(who.id, who.name);
  member->bot = who.bot;
  member->keepsName = who.keepsName;
  member->choose(who.look);
  member->awaySince.reset();
}

void RoomState::remove(const PlayerId& id, RoomTime now) {
  const Member& member = *roster.find(id);
  if (member.lane && midRace()) race->retire(*member.lane, now);
  roster.remove(id);
}

PlayerId RoomState::addBot(Skill skill) {
  const int seat = roster.freeSeat().value();
  const Member bot{.id = botId(++botsMade),
                   .name = botName(skill, seat),
                   .bot = true,
                   .seat = seat,
                   .skill = skill,
                   .ready = true};
  return roster.add(bot).id;
}

void RoomState::choose(RaceChoice next) {
  choice = std::move(next);
  if (choice.ghost && resets.inForce(choice.ghost->replay.player))
    choice.ghost->replay.name = plainNameOf(choice.ghost->replay.player);
  returnToLobby();
  cup.reset();
  buildOff.reset();
  autoStartAt.reset();
  // Being ready for one game is no promise about another.
  unready();
}

void RoomState::returnToLobby() {
  phase = Phase::Lobby;
  race.reset();
  for (Member& member : roster.members()) member.lane.reset();
}

void RoomState::unready() {
  for (Member& member : roster.members()) {
    member.ready = member.skill.has_value();
    member.vote.reset();
  }
}

void RoomState::hold(bool held) {
  if (cup) cup->held = held;
  if (buildOff) buildOff->standings.held = held && midBuildOff();
}

void RoomState::replaceCourse(const std::string& id) {
  if (cup) cup->replaceCourse(id);
  if (choice.board.courseId != id) return;
  // The latest race's results can stay, unless they need the ghost, which goes with its course.
  if (choice.ghost) returnToLobby();
  choice = {BoardId::of(*choice.board.game, Mode::Rally)};
}

bool RoomState::rename(const PlayerId& id, const std::string& wanted) {
  const bool wasReset = resets.inForce(id);
  const std::string name = resets.follow(id, wanted);
  bool changed = nameOfPerson(id).value_or(name) != name || wasReset != resets.inForce(id);
  const auto renameLane = [&](std::optional<int> lane, const std::string& shown) {
    if (!lane || race->lanes()[*lane].racer().name == shown) return;
    race->rename(*lane, shown, resets.inForce(id));
    const PlayerId& racer = race->lanes()[*lane].racer().id;
    if (std::ranges::count(renamedRacers, racer) == 0) renamedRacers.push_back(racer);
  };

  if (Member* member = roster.find(id)) member->name = name;
  if (cup) cup->rename(id, name);
  if (buildOff) buildOff->standings.rename(id, name);
  if (race) renameLane(race->laneOf(id), name);
  if (choice.ghost && choice.ghost->replay.player == id) {
    changed = std::exchange(choice.ghost->replay.name, name) != name || changed;
    if (race) renameLane(race->ghostLane(), ghostName(name));
  }
  return changed;
}

bool RoomState::strike(const PlayerId& id) {
  const bool inCup = cup && cup->lists(id);
  const bool inBuildOff = buildOff && buildOff->standings.lists(id);
  if (inCup) cup->strike(id);
  if (inBuildOff) buildOff->strike(id);
  return inCup || inBuildOff;
}

void RoomState::resetName(const PlayerId& id) {
  const std::string name = nameOfPerson(id).value();
  if (name == plainNameOf(id)) return;
  resets.add(id, name);
  rename(id, name);
}

void RoomState::interrupt(RoomTime now) {
  returnWait.begin(roster, now);
  // Nobody could undo these, and the release that wrote format 2 allowed them.
  if (isPublic) locked = codeHidden = false;
  // A page is saved together with the state that no longer has it due.
  if (buildOff && buildOff->over() && !buildOff->pageDue) buildOff->standings.stored = true;
  if (midRace() && !resultsDueAt) race->pauseAtSettledTick(choice.ghost);
}

void RoomState::followRoster(RoomTime now) {
  returnWait.update(roster, now);
  // Being the first one back makes nobody the host.
  if (!returnWait.awaits(roster.host())) roster.chooseHost();
  roster.shareColors();
  if (!cup && !buildOff) return;
  std::vector<PlayerId> racing;
  if (midRace()) {
    for (const RaceLane& lane : race->lanes()) racing.push_back(lane.racer().id);
  }
  if (buildOff) buildOff->follow(roster, racing, now);
  if (!cup) return;
  // To the cup, a build-off is one long race.
  cup->follow(roster, midBuildOff() ? buildOff->standings.entrants() : racing);
  if (midBuildOff()) buildOff->standings.copyTeams(*cup);
}

void RoomState::startRace(Start start, std::uint64_t seed, const DailyCourse& today, bool stored,
                          RoomTime now, int fillingBots, const PlayableCourse* drawn) {
  if (!midCup()) cup.reset();
  if (!midBuildOff()) buildOff.reset();
  if (buildOff) buildOff->beginRace(roster);
  hold(false);
  raceStopped = false;
  resultsDueAt.reset();
  renamedRacers.clear();
  Dice pilotSeeds(static_cast<Seed>(seed >> 32U), 0);
  std::vector<Race::Entrant> entrants;
  for (Member& member : roster.members()) {
    member.lane.reset();
    if (!takesPart(member, start)) continue;
    if (member.ready) member.idleRaces = 0;
    member.ready = true;
    member.lane = static_cast<int>(entrants.size());
    Race::Entrant& entrant =
        entrants.emplace_back(member.racer(), member.keepsName || resets.inForce(member.id));
    if (member.skill) entrant.pilot = {*member.skill, static_cast<Seed>(pilotSeeds.next())};
  }
  fillSeats(*this, entrants, fillingBots, pilotSeeds);

  const bool retries = start == Start::Retry;
  Race::Terms terms{.id = ++racesRun,
                    .course = courseOf(choice, static_cast<Seed>(seed), today),
                    // Whole milliseconds, so that `starts_at_ms` is exact.
                    .startsAt = std::chrono::floor<std::chrono::milliseconds>(
                        now + (retries ? limits::kRetryCountdown : limits::kCountdown)),
                    .kind = choice.kindOn(today),
                    .day = today.day,
                    .stored = stored,
                    .inCup = cup.has_value()};
  if (drawn != nullptr) {
    terms.course = drawn->course;
    terms.runs = drawn->runs;
  } else if (terms.kind == CourseKind::Random && retries && race && !race->terms().course.drawing) {
    // A seed that the player has seen is no longer a random one.
    terms.course = race->terms().course;
    terms.kind = CourseKind::Chosen;
  }
  if (choice.ghost) {
    terms.course = choice.ghost->replay.course;
    entrants.push_back(ghostEntrant(*choice.ghost, roster));
  }
  race =
      buildOff ? roundOf(*buildOff, terms, std::move(entrants)) : Race(terms, std::move(entrants));
  phase = Phase::Countdown;
}

std::vector<PlayerId> RoomState::finishRace(const msg::Results& results,
                                            std::vector<CupRun> cupRuns) {
  if (raceCountsInCup()) cup->record(std::move(cupRuns));
  if (midCup()) choice = {cup->remaining().front().board};
  resultsDueAt.reset();
  phase = Phase::Results;
  // Nobody has beaten someone who left in the countdown.
  const auto lost = [](const auto& standing) { return standing.place > 1 && standing.ticks > 0; };
  const bool anyoneLost = std::ranges::any_of(results.standings, lost) && !raceStopped;
  std::vector<PlayerId> idle;
  for (const auto& standing : results.standings) {
    Member* member = roster.find(standing.racer.id);
    if (member == nullptr) continue;
    // Also for someone who has switched to watching since their run ended.
    if (standing.place == 1 && anyoneLost) roster.addWin(member->id);
    if (!member->lane || member->skill) continue;
    member->ready = false;
    if (infoOf(results.mode).isBattle() && standing.ticks >= kNewcomerTicks)
      member->lastedInBattle = true;
    const bool played = race->lanes().at(*member->lane).receivedCount() > 0;
    member->idleRaces = played ? 0 : member->idleRaces + 1;
    if (isPublic && member->idleRaces >= kMaxIdleRaces) idle.push_back(member->id);
  }
  return idle;
}

}  // namespace arcade::server
