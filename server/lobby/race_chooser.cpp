#include "server/lobby/race_chooser.hpp"

#include "common/protocol/ids.hpp"
#include "server/lobby/refusals.hpp"

namespace arcade::server {
namespace {

Problem badField(const std::string& name, const std::string& expectation) {
  return {ErrorCode::BadMessage, "The field \"" + name + "\" must " + expectation + "."};
}

std::vector<CupRace> rallyInEachGame() {
  std::vector<CupRace> races;
  for (const GameInfo* game : currentGames()) {
    if (findGame(game->id, Mode::Rally) != nullptr)
      races.push_back({std::string(game->id), Mode::Rally});
  }
  return races;
}

Refusal checkBuildOff(const CupRace& race) {
  if (race.courseId) return badField("course_id", "be left out of a build-off");
  const auto terms = BuildOff::Terms::of({race.game});
  return terms ? Refusal() : terms.problem();
}

}  // namespace

Refusal RaceChooser::configure(Player& player, const msg::Configure& request, Micros now) {
  if (!request.game && (!request.size || request.courseId)) return badField("game", "be present");
  if (player.room == nullptr) return notInRoom();
  if (auto refusal = request.size ? checkSize(*request.size) : std::nullopt) return refusal;
  if (!request.game) return player.room->configure(player.guest.id, {}, request.size, now);
  const auto apply = [seats = request.size](Player& asker, std::span<const BoardId> boards,
                                            Micros then) -> Refusal {
    if (asker.room == nullptr) return notInRoom();
    return asker.room->configure(asker.guest.id, RaceChoice{boards.front()}, seats, then);
  };
  return finder_->find(player, {{*request.game, request.mode, request.course, request.courseId}},
                       now, apply);
}

Refusal RaceChooser::cup(Player& player, const msg::Cup& request, Micros now) {
  if (player.room == nullptr) return notInRoom();
  const std::vector<CupRace> races = request.races.value_or(rallyInEachGame());
  if (std::ssize(races) > limits::kMaxCupRaces)
    return badField("races", "have at most " + std::to_string(limits::kMaxCupRaces) + " races");
  if (auto refusal = checkTeams(request.teams)) return refusal;
  std::vector<RaceRequest> wanted;
  wanted.reserve(races.size());
  for (const CupRace& race : races) {
    if (auto refusal = race.buildOff ? checkBuildOff(race) : std::nullopt) return refusal;
    wanted.push_back(
        {race.game, race.buildOff ? Mode::Rally : race.mode, CourseKind::Random, race.courseId});
  }
  const auto start = [races, teams = request.teams](Player& asker, std::span<const BoardId> boards,
                                                    Micros then) -> Refusal {
    if (asker.room == nullptr) return notInRoom();
    std::vector<CupRound> rounds;
    for (const BoardId& board : boards)
      rounds.push_back({board, {}, races[rounds.size()].buildOff});
    return asker.room->startCup(asker.guest.id, std::move(rounds), teams, then);
  };
  return finder_->find(player, std::move(wanted), now, start);
}

Refusal RaceChooser::raceGhost(Player& player, const msg::RaceGhost& request) {
  if (player.room != nullptr) {
    if (auto refusal = checkPermission(player.room->state(), player.guest.id, Action::ChooseRace))
      return refusal;
  }
  const auto id = parseId(request.replay);
  if (!id) return noSuchReplay();
  if (auto refusal = checkSize(request.size)) return refusal;
  if (auto refusal = players_->beginStoreRequest(player)) return refusal;
  player.ghostRoomSeats = request.size;
  ports_->storage().loadGhost(player.guest.connection, *id);
  return std::nullopt;
}

Refusal RaceChooser::ghostLoaded(ConnectionId asker, const Expected<GhostRun>& ghost, Micros now) {
  Player* player = players_->endStoreRequest(asker);
  if (player == nullptr) return std::nullopt;
  if (!ghost) return ghost.problem();
  const Course& course = ghost->replay.course;
  if (course.isBattle())
    return Problem{ErrorCode::BadMode,
                   tr("A battle cannot be raced as a ghost. Watch it instead.")};
  if (course.drawing) {
    // The bots need the course's runs, which the ghost does not bring.
    const auto apply = [this, run = *ghost](Player& chooser, std::span<const BoardId> boards,
                                            Micros then) {
      return choose(chooser, {boards.front(), run}, then);
    };
    return finder_->find(*player, {{.game = std::string(course.game->id), .courseId = course.id()}},
                         now, apply);
  }
  RaceChoice choice{{course.game, course.mode}, *ghost};
  if (choice.kindOn(ports_->today(*course.game)) == CourseKind::Daily)
    choice.board.course = CourseKind::Daily;
  return choose(*player, std::move(choice), now);
}

Refusal RaceChooser::choose(Player& player, RaceChoice choice, Micros now) {
  if (player.room != nullptr)
    return player.room->configure(player.guest.id, std::move(choice), {}, now);
  return entrance_->open(
      player, {.choice = std::move(choice), .roster = Roster(player.ghostRoomSeats)}, now);
}

}  // namespace arcade::server
