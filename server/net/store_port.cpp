#include "server/net/store_port.hpp"

#include <spdlog/spdlog.h>

#include "common/sim/overloaded.hpp"
#include "server/lobby/online.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/players.hpp"

namespace arcade::server {

StorePort::StorePort(PortContext context, Store::Options options)
    : context_(context),
      store_(std::move(options),
             {posting(&StorePort::stored), posting(&StorePort::topLoaded),
              posting(&StorePort::policyLoaded), posting(&StorePort::rollCalled),
              posting(&StorePort::roomsClaimed), posting(&StorePort::namesChanged),
              posting(&StorePort::coursesChanged)}) {}

DailyCourse StorePort::today(const GameInfo& game) {
  return dailyCourses_.of(game, dayOf(wallClock()));
}

void StorePort::read(const std::function<void(Database&)>& query, std::function<void(bool)> then) {
  const auto answer = [this, then = std::move(then)](bool done) {
    boost::asio::post(*context_.io, std::bind_front(then, done));
  };
  store_.slowReader().submit({[query, answer](Database& database) {
                                query(database);
                                answer(true);
                              },
                              std::bind_front(answer, false)});
}

void StorePort::edit(PlayerEdit edit) {
  saves_.submit();
  store_.edit(std::move(edit));
}

void StorePort::editGroup(GroupEdit edit) {
  saves_.submit();
  store_.editGroup(std::move(edit));
}

void StorePort::loadName(ConnectionId asker, PlayerId player) {
  store_.reader().ask<std::optional<std::string>>(
      [id = std::move(player)](Database& database) { return storedName(database, id); },
      [] { return std::optional<std::string>(); },
      std::bind_front(posting(&StorePort::nameLoaded), asker));
}

void StorePort::loadGhost(ConnectionId asker, std::string replayId) {
  store_.slowReader().ask<Expected<GhostRun>>(
      [id = std::move(replayId)](Database& database) { return server::loadGhost(database, id); },
      [] { return Expected<GhostRun>(storeUnavailable()); },
      std::bind_front(posting(&StorePort::ghostLoaded), asker, context_.clients->addressOf(asker)));
}

// Not on the slow reader, where a few long replays would outlast the wait of a request.
void StorePort::loadCourses(std::uint64_t ticket, std::vector<std::string> ids) {
  const auto load = [ids = std::move(ids)](Database& database) {
    CoursesById courses;
    for (const std::string& id : ids) {
      auto found = findPlayableCourse(database, id);
      courses[id] = found ? std::optional(std::move(*found)) : std::nullopt;
    }
    return LoadedCourses(std::move(courses));
  };
  store_.reader().ask<LoadedCourses>(
      load, [] { return LoadedCourses(storeUnavailable()); },
      std::bind_front(posting(&StorePort::coursesLoaded), ticket));
}

void StorePort::stored(const std::vector<Store::Job>& jobs) {
  for (const Store::Job& job : jobs) {
    std::visit(
        Overloaded{[](const auto& /*answeredElsewhere*/) {},
                   [this](const PlayerEdit& done) { hub_->playerEdited(done); },
                   [this](const GroupEdit& done) { hub_->groupEdited(done, context_.now()); },
                   [this](const DatedSave& done) { roomSaved(done); }},
        job);
  }
}

void StorePort::roomSaved(const DatedSave& done) {
  const RoomSave& save = done.save;
  if (done.outcome == SaveOutcome::Saved && save.then != RoomSave::Then::Delete &&
      !save.resultsOnly)
    metrics_->roomsSaved.Increment();
  for (std::size_t count = save.runs.size(); count > 0; --count) {
    metrics_->storeLatency.Observe(
        std::chrono::duration<double>(wallClock() - done.madeAt).count());
    metrics_->runsStored.Increment();
  }

  const Hub::Contest contest = hub_->roomSaved(save, done.outcome, context_.now());
  if (contest == Hub::Contest::TakenBack) {
    spdlog::info("Took the room {} back, since its people are here.", save.code);
    metrics_->roomsTakenBack.Increment();
  } else if (contest == Hub::Contest::GivenUp) {
    spdlog::warn("Gave the room {} up, since it has gone on elsewhere.", save.code);
    metrics_->roomsGivenUp.Increment();
  }
}

void StorePort::topLoaded(const BoardId& board, std::vector<BoardEntry> top) {
  hub_->boards().update(board, std::move(top));
}

void StorePort::policyLoaded(Policy policy) {
  dailyCourses_ = {std::move(policy.dailySecret)};
  hub_->players().sanction(std::move(policy.sanctions), context_.now());
}

void StorePort::rollCalled(std::string rollCall) {
  store_.answer(std::move(rollCall), listOnline(hub_->players()));
}

void StorePort::roomsClaimed(RoomClaimer::Claim claim) {
  if (claim.empty()) hub_->greeter().setMayLackRooms(false);
  for (const auto& [code, reason] : claim.setAside)
    spdlog::error("Set the saved room {} aside: {}.", code, reason);
  if (!claim.rooms.empty()) spdlog::info("Resuming saved rooms: {}.", claim.rooms.size());
  metrics_->roomsLost.Increment(static_cast<double>(claim.setAside.size()));
  metrics_->roomsResumed.Increment(static_cast<double>(claim.rooms.size()));
  for (ClaimedRoom& room : claim.rooms) hub_->roomClaimed(std::move(room), context_.now());
}

void StorePort::namesChanged(const std::vector<NameChange>& changes) {
  for (const NameChange& change : changes) hub_->nameChanged(change, context_.now());
}

void StorePort::coursesChanged(const std::vector<std::string>& ids) { hub_->coursesChanged(ids); }

void StorePort::nameLoaded(ConnectionId asker, const std::optional<std::string>& name) {
  if (name) hub_->players().nameLoaded(asker, *name, context_.now());
}

void StorePort::ghostLoaded(ConnectionId asker, const Clients::Address& from,
                            const Expected<GhostRun>& ghost) {
  // By address, since the connection may have gone.
  if (ghost) {
    context_.clients->limits().use(from, RateLimit::Searches, context_.now(),
                                   ghost->replay.ticks / limits::kGhostTicksPerSearch);
  }
  hub_->ghostLoaded(asker, ghost, context_.now());
}

void StorePort::coursesLoaded(std::uint64_t ticket, const LoadedCourses& loaded) {
  hub_->coursesLoaded(ticket, loaded, context_.now());
}

}  // namespace arcade::server
