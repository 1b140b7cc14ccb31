#include "server/room/state/vote.hpp"

#include <algorithm>

#include "common/protocol/ballot.hpp"
#include "server/room/state/build_off_steps.hpp"

namespace arcade::server {
namespace {

bool isVoting(const RoomState& state) {
  const auto isPerson = [](const Member& it) { return it.seat && !it.bot; };
  return !state.isPublic && state.phase == Phase::Results && !state.checkFreeChoice() &&
         std::ranges::count_if(state.roster.members(), isPerson) > 1;
}

/// In any game of this mode that `suits`, if one does.
std::optional<CupRace> drawRace(Dice& dice, Mode mode, const auto& suits) {
  std::vector<const GameInfo*> games;
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, mode);
    if (game != nullptr && suits(*game)) games.push_back(game);
  }
  if (games.empty()) return std::nullopt;
  const GameInfo* drawn = games.at(dice.between(0, static_cast<int>(games.size()) - 1));
  return CupRace{.game = std::string(drawn->id), .mode = mode};
}

std::vector<CupRace> choicesAfter(const RoomState& state) {
  const BoardId& latest = state.choice.board;
  Seed seed = 0;
  for (const unsigned char letter : state.code) seed = seed * 31 + letter;
  Dice dice(seed, state.racesRun);
  const auto isNew = [&](const GameInfo& game) { return game.id != latest.game->id; };
  const auto hasPieces = [](const GameInfo& game) { return !build_off::piecesOf(game).empty(); };

  const CupRace again{.game = std::string(latest.game->id),
                      .mode = latest.mode,
                      .courseId = latest.courseId,
                      .buildOff = state.buildOff && !state.cup};
  const CupRace rally = drawRace(dice, Mode::Rally, isNew).value();
  if (auto buildOff = drawRace(dice, Mode::Rally, hasPieces); buildOff && !again.buildOff) {
    buildOff->buildOff = true;
    return {again, rally, *buildOff};
  }
  const auto isThird = [&](const GameInfo& game) { return isNew(game) && game.id != rally.game; };
  return {again, rally, drawRace(dice, Mode::Battle, isThird).value()};
}

}  // namespace

std::optional<Ballot> ballotOf(const RoomState& state) {
  if (!isVoting(state)) return std::nullopt;
  Ballot ballot{.choices = choicesAfter(state)};
  ballot.votes.resize(limits::kBallotChoices);
  for (const Member& member : state.roster.members()) {
    if (member.vote) ballot.votes.at(*member.vote).push_back(member.id);
  }
  return ballot;
}

Refusal castVote(RoomState& state, const PlayerId& id, int choice) {
  if (choice < 0 || choice >= limits::kBallotChoices)
    return Problem{ErrorCode::BadMessage, "The choice must be 0, 1 or 2."};
  if (!isVoting(state)) return Problem{ErrorCode::WrongPhase, tr("The vote is over.")};
  Member& member = *state.roster.find(id);
  member.vote = choice;
  member.ready = true;
  return std::nullopt;
}

bool followVote(RoomState& state, Ports& ports) {
  const std::optional<Ballot> ballot = ballotOf(state);
  const std::optional<int> leader = ballot ? leadingChoiceOf(*ballot) : std::nullopt;
  for (Member& member : state.roster.members()) member.vote.reset();
  if (!leader) return false;

  const CupRace& next = ballot->choices.at(*leader);
  const GameInfo* game = findGame(next.game, next.mode);
  if (!next.buildOff) {
    // The same again keeps its ghost, and its kind of course.
    if (*leader != 0) state.choice = {{game, next.mode}};
    return false;
  }
  BuildOff::Terms terms{game};
  if (*leader == 0) terms = {game, state.buildOff->rounds(), state.buildOff->standings.teams()};
  beginBuildOff(state, terms, ports);
  return true;
}

}  // namespace arcade::server
