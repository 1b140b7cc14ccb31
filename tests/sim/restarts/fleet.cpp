#include "tests/sim/restarts/fleet.hpp"

#include "server/lobby/node_urls.hpp"
#include "tests/sim/random_requests.hpp"

namespace arcade::test {

Fleet::Fleet(SimDisk& disk, int machines, Seed seed)
    : dice_(seed, 4),
      commons_{&disk, Dice(seed, 0),
               [this](server::Database&, const std::string& process) { return isGone(process); },
               [this](const Frame& frame) {
                 audit_.read(frame);
                 if (listener_) listener_(frame);
                 commons_.courses.excuseUntil(disturbedUntil_);
                 commons_.courses.read(frame, now_);
               },
               [](const server::ClaimedRoom& /*room*/) {}},
      machines_(machines) {
  disk.wipe();
  for (int index = 0; Machine & machine : machines_) {
    if (machines > 1) machine.url = "http://node-" + std::to_string(++index);
    start(machine);
  }
}

bool Fleet::isGone(const std::string& process) const {
  if (size() > 1) return !commons_.directory.isLive(process);
  return !machines_.front().process || machines_.front().process->id() != process;
}

void Fleet::start(Machine& machine) {
  machine.process = std::make_unique<SimProcess>(
      commons_, "process " + std::to_string(++processesStarted_), machine.url, now_);
}

std::optional<Fleet::ConnectionId> Fleet::accept(const std::string& nodeUrl, Peer peer) {
  std::vector<int> open;
  for (int index = 0; const Machine& machine : machines_) {
    const bool meant = nodeUrl.empty() || nodeUrl.starts_with(server::webSocketUrlOf(machine.url));
    if (meant && machine.process && machine.process->listening()) open.push_back(index);
    ++index;
  }
  if (open.empty()) return std::nullopt;
  const int machine = anyOf(open, dice_);
  const ConnectionId id = ++lastConnection_;
  // The rooms may close it before the process ends, and the peer must hear of it only once.
  const auto closed = [this, id] {
    if (const auto found = connections_.find(id); found != connections_.end())
      std::exchange(found->second.closed, [] {})();
  };
  const auto received = [this, id, to = std::move(peer.received)](const Frame& frame) {
    if (wiretap_ != nullptr) wiretap_->told(id, frame);
    if (connections_.contains(id)) to(frame);
  };
  FakeServer& server = machines_[machine].process->server();
  connections_[id] = {machine, server.connect({received, closed}), std::move(peer.closed)};
  if (nodeUrl.ends_with(server::kStayQuery)) server.hub().greeter().letStay(connections_[id].local);
  return id;
}

void Fleet::receive(ConnectionId connection, const Frame& frame) {
  if (const auto found = connections_.find(connection); found != connections_.end())
    machines_[found->second.machine].inbox.push_back({connection, found->second.local, frame});
}

void Fleet::disconnect(ConnectionId connection) {
  if (const auto gone = connections_.extract(connection))
    machines_[gone.mapped().machine].inbox.push_back({connection, gone.mapped().local});
}

void Fleet::step(Micros duration) {
  now_ += duration;
  // An outage of the database counts against no lease.
  if (!commons_.directory.reachable) skip({});
  commons_.directory.reachable = now_ >= databaseBackAt_;
  for (int index = 0; index < size(); ++index) {
    Machine& machine = machines_[index];
    if (!machine.process && now_ >= machine.startsAt) start(machine);
    if (!awake(machine)) continue;
    machine.process->step(now_);
    for (const Arrival& arrival : std::exchange(machine.inbox, {}))
      deliver(*machine.process, arrival);
    if (machine.process->exited()) end(index, false);
  }
}

void Fleet::deliver(SimProcess& process, const Arrival& arrival) {
  if (!arrival.frame) {
    if (wiretap_ != nullptr) wiretap_->closed(arrival.connection);
    return process.server().disconnect(arrival.local);
  }
  if (wiretap_ != nullptr) wiretap_->asked(arrival.connection, *arrival.frame, now_);
  process.receive(arrival.local, *arrival.frame);
  if (wiretap_ != nullptr) wiretap_->handled();
}

void Fleet::skip(Micros duration) {
  now_ += duration;
  for (auto& [id, node] : commons_.directory.nodes) node.seenAt = now_;
}

void Fleet::end(int machine, bool silently) {
  std::erase_if(connections_, [&](const auto& entry) {
    if (entry.second.machine != machine) return false;
    if (!silently) entry.second.closed();
    if (wiretap_ != nullptr) wiretap_->closed(entry.first);
    return true;
  });
  Machine& ended = machines_[machine];
  ended.process.reset();
  for (const Arrival& lost : std::exchange(ended.inbox, {})) {
    if (wiretap_ != nullptr) wiretap_->closed(lost.connection);
  }
  ended.startsAt = now_ + ended.downTime;
}

void Fleet::stop(int machine, Micros drainTime, Micros downTime) {
  if (!serves(machines_.at(machine))) return;
  machines_[machine].downTime = downTime;
  machines_[machine].process->stop(drainTime, now_);
}

void Fleet::kill(int machine, bool silently, Micros downTime) {
  if (!awake(machines_.at(machine))) return;
  machines_[machine].downTime = downTime;
  end(machine, silently);
}

void Fleet::freeze(int machine, Micros duration) {
  if (!awake(machines_.at(machine))) return;
  machines_[machine].frozenUntil = now_ + duration;
  disturbedUntil_ = std::max(disturbedUntil_, now_ + duration);
}

void Fleet::takeDatabaseAway(Micros duration) {
  databaseBackAt_ = now_ + duration;
  disturbedUntil_ = std::max(disturbedUntil_, databaseBackAt_);
}

bool Fleet::healthy() const {
  return now_ >= databaseBackAt_ &&
         std::ranges::all_of(machines_, [this](const Machine& it) { return serves(it); });
}

std::vector<int> Fleet::holdersOf(const std::string& code) {
  std::vector<int> holders;
  for (int index = 0; index < size(); ++index) {
    if (awake(machines_[index]) && hubOn(index).rooms().find(code) != nullptr)
      holders.push_back(index);
  }
  return holders;
}

}  // namespace arcade::test
