#include "server/room/state/build_off_steps.hpp"

namespace arcade::server {
namespace {

BuildOff newBuildOff(const BuildOff::Terms& terms, Ports& ports) {
  std::string id = hexOf(ports.randomBits());
  return {std::move(id), terms, static_cast<Seed>(ports.randomBits())};
}

}  // namespace

void beginBuildOff(RoomState& state, const BuildOff::Terms& terms, Ports& ports) {
  // The store has never heard of the course, so what follows the build-off is a random rally.
  state.choose({terms.board()});
  state.buildOff = newBuildOff(terms, ports);
}

bool buildInstead(RoomState& state, Ports& ports) {
  if (state.midBuildOff()) {
    if (state.buildOff->stage() != BuildOff::Stage::Outcome) return false;
    state.buildOff->beginNextRound();
  } else if (state.midCup() && state.cup->remaining().front().buildOff) {
    state.buildOff = newBuildOff(
        {state.choice.board.game, limits::kBuildOffRoundsInCup, state.cup->teams()}, ports);
  } else {
    return false;
  }
  state.hold(false);
  state.returnToLobby();
  state.unready();
  return true;
}

void recordRound(RoomState& state, std::vector<CupRun> runs, build_off::RoundOutcome outcome) {
  BuildOff& buildOff = state.buildOff.value();
  buildOff.record(std::move(runs), std::move(outcome));
  // Otherwise newcomers who are ready could skip the outcome before anyone is told of it.
  state.unready();
  if (!buildOff.over() || !state.cup) return;
  state.cup->recordBuildOff(buildOff.standings);
  buildOff.cupPageDue = state.cup->over();
}

}  // namespace arcade::server
