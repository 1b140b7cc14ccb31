#include "server/net/shutdown.hpp"

#include <csignal>

#include <spdlog/spdlog.h>

namespace arcade::server {
namespace {

/// How long a stopping server waits for its store, and then for its clients to hang up.
constexpr Micros kLastStoreWait = std::chrono::seconds(5);
constexpr Micros kLastCloseWait = std::chrono::seconds(1);

}  // namespace

void Shutdown::signalled(int signal, std::chrono::seconds grace, Micros now) {
  if (stage_ == Stage::Serving) {
    // Ctrl-C is someone at a terminal, who wants it gone now.
    if (signal == SIGINT) grace = {};
    spdlog::info("Stopping: {} races have {} s to finish.", hub_->census().races, grace.count());
    store_->stopClaimingRooms();
    hub_->drain(now);
    enter(Stage::Draining, now + grace);
  } else if (stage_ == Stage::Draining && signal != SIGHUP) {
    // A terminal that closes sends SIGHUP twice, which is no request to hurry.
    stageEndsAt_ = now;
  }
}

bool Shutdown::advance(Micros now) {
  const bool outOfTime = now >= stageEndsAt_;
  if (stage_ == Stage::Closing) return outOfTime || clients_->size() == 0;
  const bool racesStored = hub_->census().races == 0 && store_->backlog() == 0;
  const bool allSaved = hub_->rooms().size() == 0 && saves_->empty() && store_->allWritten();
  if (stage_ == Stage::Draining && (outOfTime || racesStored)) {
    spdlog::info("Saving rooms for the next server: {}.", hub_->rooms().size());
    hub_->handover().handOverAll(now);
    // Whoever is sent on would otherwise come straight back to this process.
    listener_->close();
    enter(Stage::HandingOver, now + kLastStoreWait);
  } else if (stage_ == Stage::HandingOver && (outOfTime || allSaved)) {
    saves_->submit();
    clients_->closeAll();
    enter(Stage::Closing, now + kLastCloseWait);
  }
  return false;
}

void Shutdown::enter(Stage stage, Micros endsAt) {
  stage_ = stage;
  stageEndsAt_ = endsAt;
}

}  // namespace arcade::server
