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

}  // namespace

Refusal RaceChooser::configure(Player& player, const msg::Configure& request, Micros now) {
  if (!request.game && (!request.size || request.courseId)) return badField("game", "be present");
  if (player.room == nullptr) return notInRoom();
  if (auto refusal = request.size ? checkSize(*request.size) : std::nullopt) return refusal;
  std::optional<RaceChoice> choice;
  if (request.game) {
    const auto board =
        requestedBoard(*request.game, request.mode, request.course, request.courseId);
    if (!board) return board.problem();
    choice = {*board};
  }
  return player.room->configure(player.guest.id, std::move(choice), request.size, now);
}

Refusal RaceChooser::cup(Player& player, const msg::Cup& request, Micros now) {
  if (player.room == nullptr) return notInRoom();
  const std::vector<CupRace> races = request.races.value_or(rallyInEachGame());
  if (std::ssize(races) > limits::kMaxCupRaces)
    return badField("races", "have at most " + std::to_string(limits::kMaxCupRaces) + " races");
  if (request.teams != 0 &&
      (request.teams < limits::kMinTeams || request.teams > limits::kMaxTeams))
    return badField("teams", "be 0, or from " + std::to_string(limits::kMinTeams) + " to " +
                                 std::to_string(limits::kMaxTeams));
  std::vector<BoardId> boards;
  for (const CupRace& race : races) {
    const auto board = requestedBoard(race.game, race.mode, CourseKind::Random, race.courseId);
    if (!board) return board.problem();
    boards.push_back(*board);
  }
  return player.room->startCup(player.guest.id, boards, request.teams, now);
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
  ports_->loadGhost(player.guest.connection, *id);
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
  RaceChoice choice{course.drawing ? BoardId::of(course) : BoardId{course.game, course.mode},
                    *ghost};
  if (choice.kindOn(ports_->today(*course.game)) == CourseKind::Daily)
    choice.board.course = CourseKind::Daily;
  if (player->room != nullptr)
    return player->room->configure(player->guest.id, std::move(choice), {}, now);
  return entrance_->open(
      *player, {.choice = std::move(choice), .roster = Roster(player->ghostRoomSeats)}, now);
}

}  // namespace arcade::server
