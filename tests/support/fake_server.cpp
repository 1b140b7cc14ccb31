#include "tests/support/fake_server.hpp"

#include <utility>

namespace arcade::test {

FakeServer::ConnectionId FakeServer::connect(Peer peer) {
  connections_[++lastConnection_] = {std::move(peer)};
  return lastConnection_;
}

void FakeServer::receive(ConnectionId connection, const Frame& frame) {
  const auto found = connections_.find(connection);
  if (found == connections_.end() || found->second.closing) return;
  hub_.received(connection, frame.bytes, frame.binary, now());
}

void FakeServer::disconnect(ConnectionId connection) {
  if (connections_.erase(connection) > 0) hub_.disconnected(connection, now());
}

void FakeServer::tick() {
  if (!storeStalled_) {
    for (const server::BoardId board : std::exchange(boardsWanted_, {}))
      hub_.boardLoaded(board, {});
    while (runsConfirmed_ < runs_.size()) hub_.runStored(runs_[runsConfirmed_++].receipt, now());
  }
  ++ticks_;
  sinceTick_ = {};
  hub_.tick(now());
}

void FakeServer::advance(Micros duration) {
  for (Tick left = tickAfter(duration); left > 0; --left) tick();
}

void FakeServer::runUntil(Micros time) {
  while (timeOfTick(ticks_ + 1) <= time) tick();
  sinceTick_ = time - timeOfTick(ticks_);
}

// Using a connection that has gone throws here, just as it does in the real server.
void FakeServer::send(ConnectionId connection, const Frame& frame) {
  const Connection& to = connections_.at(connection);
  if (listener_) listener_(frame);
  if (!to.closing) to.peer.received(frame);
}

void FakeServer::close(ConnectionId connection) {
  Connection& closing = connections_.at(connection);
  if (!std::exchange(closing.closing, true)) closing.peer.closed();
}

Replay replayOf(const server::FinishedRun& run) {
  return {.id = run.receipt.replayId,
          .course = run.course,
          .inputs = InputLog::parse(run.inputLog).value(),
          .score = run.score,
          .ticks = run.ticks,
          .outcome = run.outcome};
}

}  // namespace arcade::test
