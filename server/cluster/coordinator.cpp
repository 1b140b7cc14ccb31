#include "server/cluster/coordinator.hpp"

#include <spdlog/spdlog.h>

#include "common/protocol/room_code.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

constexpr auto kHeartbeatInterval = 500ms;
/// How often a room that is between two nodes is looked for again.
constexpr auto kMovingRetry = 40ms;

}  // namespace

Coordinator::Coordinator(const DatabaseLocation& location, const std::string& nodeUrl,
                         std::string processId, Listener listener)
    : url_(nodeUrl),
      listener_(std::move(listener)),
      directory_(location, nodeUrl, std::move(processId)) {
  Pending first{.heartbeat = true};
  try {
    apply(first);
  } catch (const DatabaseError& error) {
    // The thread keeps trying, and says why.
    if (error.fault() != Fault::Unavailable) throw;
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { loop(stop); });
}

std::optional<std::string> Coordinator::takeCode() {
  const std::scoped_lock lock(mutex_);
  if (spareCodes_.empty()) return std::nullopt;
  std::string code = std::move(spareCodes_.back());
  spareCodes_.pop_back();
  roomCodes_.insert(code);
  return code;
}

void Coordinator::releaseCode(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  roomCodes_.erase(code);
  pending_.released.insert(code);
}

void Coordinator::noteArrival(const std::string& code, const std::vector<PlayerId>& members) {
  const std::scoped_lock lock(mutex_);
  std::erase(spareCodes_, code);
  roomCodes_.insert(code);
  pending_.arrived.insert(code);
  for (const PlayerId& member : members) seats_[member] = pending_.arrivedSeats[member] = code;
  wake_.notify_one();
}

void Coordinator::noteDeparture(const std::string& code, const std::vector<PlayerId>& members) {
  const std::scoped_lock lock(mutex_);
  roomCodes_.erase(code);
  pending_.arrived.erase(code);
  for (const PlayerId& member : members) {
    seats_.erase(member);
    pending_.arrivedSeats.erase(member);
    // Written late, it would take the seat from the room's new node.
    pending_.seats.erase(member);
  }
}

void Coordinator::noteSeat(const PlayerId& player, const std::string& code) {
  const std::scoped_lock lock(mutex_);
  if (code.empty()) {
    seats_.erase(player);
  } else {
    seats_[player] = code;
  }
  if (pending_.seats.size() < limits::kMaxConnections) {
    pending_.seats[player] = code;
  } else {
    pending_.everything = true;
  }
  wake_.notify_one();
}

void Coordinator::report(const std::function<NodeReport()>& describe) {
  NodeReport report = describe();
  const std::scoped_lock lock(mutex_);
  if (report.draining != report_.draining) {
    pending_.heartbeat = true;
    wake_.notify_one();
  }
  report_ = std::move(report);
}

std::optional<NodeLocation> Coordinator::locate(NodeQuery query) {
  const std::scoped_lock lock(mutex_);
  if (!healthy() || pending_.queries.size() == limits::kMaxWaitingQueries)
    return directoryUnavailable();
  pending_.queries.push_back(std::move(query));
  wake_.notify_one();
  return std::nullopt;
}

void Coordinator::loop(const std::stop_token& stop) {
  for (bool failing = false; !stop.stop_requested();) {
    std::unique_lock lock(mutex_);
    const auto until =
        waiting_.empty() ? nextHeartbeatAt_ : std::min(nextHeartbeatAt_, nextRetryAt_);
    wake_.wait_until(lock, stop, until, [&] { return !failing && pending_.any(); });
    Pending pending = std::exchange(pending_, {});
    lock.unlock();

    pending.heartbeat = pending.heartbeat || failing || Clock::now() >= nextHeartbeatAt_;
    pending.everything = pending.everything || failing;
    try {
      apply(pending);
      if (std::exchange(failing, false)) spdlog::info("The directory of rooms answers again.");
    } catch (const std::exception& error) {
      healthyUntil_ = Clock::time_point();
      nextHeartbeatAt_ = Clock::now() + kHeartbeatInterval;
      if (!std::exchange(failing, true))
        spdlog::error("Cannot reach the directory of rooms: {}.", error.what());
      abandon(pending);
    }
  }
  try {
    if (healthy()) directory_.leave();
  } catch (const std::exception& error) {
    spdlog::warn("This node's room codes are left to expire: {}.", error.what());
  }
}

void Coordinator::abandon(const Pending& failed) {
  // The rooms ignore a second answer.
  for (const NodeQuery& query : failed.queries)
    listener_.located(query.ticket, directoryUnavailable());
  waiting_.clear();
  // Unlike the other changes, `restore` would not make these again.
  const std::scoped_lock lock(mutex_);
  for (const std::string& code : failed.arrived) {
    if (roomCodes_.contains(code)) pending_.arrived.insert(code);
  }
  for (const auto& [player, code] : failed.arrivedSeats) {
    if (roomCodes_.contains(code)) pending_.arrivedSeats.emplace(player, code);
  }
}

void Coordinator::apply(Pending& pending) {
  if (pending.heartbeat) heartbeat();
  if (auto lost = directory_.takeLostSeats(); !lost.empty()) listener_.seatsLost(std::move(lost));
  if (!pending.arrived.empty()) {
    if (auto lost = directory_.takeOver(pending.arrived, pending.arrivedSeats); !lost.empty())
      listener_.seatsLost(std::move(lost));
  }
  if (!pending.released.empty()) directory_.release(pending.released);
  if (!pending.seats.empty()) directory_.noteSeats(pending.seats);
  if (directory_.takeResyncNeeded() || pending.everything) restore();
  reserveCodes();
  answer(pending.queries);
  healthyUntil_ = Clock::now() + kHeartbeatInterval + limits::kDirectoryWait;
}

void Coordinator::answer(const std::vector<NodeQuery>& queries) {
  const Clock::time_point now = Clock::now();
  const bool retries = now >= nextRetryAt_;
  std::vector<Waiting> due = retries ? std::exchange(waiting_, {}) : std::vector<Waiting>();
  for (const NodeQuery& query : queries) due.push_back({query, now + limits::kDirectoryWait});
  for (Waiting& asked : due) {
    if (!directory_.isMoving(asked.query)) {
      listener_.located(asked.query.ticket, directory_.answer(asked.query));
    } else if (now < asked.giveUpAt && waiting_.size() < limits::kMaxWaitingQueries) {
      waiting_.push_back(std::move(asked));
    } else {
      listener_.located(asked.query.ticket, directoryUnavailable());
    }
  }
  if (!retries || waiting_.empty()) return;
  nextRetryAt_ = Clock::now() + kMovingRetry;
  listener_.roomWanted();
}

void Coordinator::heartbeat() {
  nextHeartbeatAt_ = Clock::now() + kHeartbeatInterval;
  std::unique_lock lock(mutex_);
  const NodeReport report = report_;
  lock.unlock();
  const bool leaseHeld = directory_.heartbeat(report);
  if (!joined_) directory_.replacePredecessor();
  if (std::exchange(joined_, true) && !leaseHeld) listener_.leaseLost();

  Directory::Overview overview = directory_.overview();
  heartbeatsWithSameUrl_ =
      std::ranges::count(overview.nodeUrls, url_) > 1 ? heartbeatsWithSameUrl_ + 1 : 0;
  if (heartbeatsWithSameUrl_ == (limits::kNodeLease + 2s) / kHeartbeatInterval)
    spdlog::error("Another node also has the address {}. Give each its own --node-url.", url_);
  listener_.overviewLoaded(std::move(overview));
}

void Coordinator::restore() {
  std::unique_lock lock(mutex_);
  Directory::Codes codes = roomCodes_;
  codes.insert(spareCodes_.begin(), spareCodes_.end());
  const Directory::Seats seats = seats_;
  lock.unlock();
  const Directory::Codes lost = directory_.restore(codes, seats);
  lock.lock();
  std::erase_if(spareCodes_, [&lost](const std::string& code) { return lost.contains(code); });
}

void Coordinator::reserveCodes() {
  std::unique_lock lock(mutex_);
  const std::size_t missing = kSpareCodes - spareCodes_.size();
  if (missing < kSpareCodes / 16) return;
  lock.unlock();
  Directory::Codes wanted;
  while (wanted.size() < missing) wanted.insert(makeRoomCode(secureRandomBits()));
  const Directory::Codes reserved = directory_.reserve(wanted);
  lock.lock();
  // Shuffled, since in sorted order one room's code would give away the next.
  for (const std::string& code : reserved) {
    spareCodes_.push_back(code);
    std::swap(spareCodes_.back(), spareCodes_[secureRandomBits() % spareCodes_.size()]);
  }
}

}  // namespace arcade::server
