#include "tests/sim/restarts/directory.hpp"

#include "common/protocol/room_code.hpp"

namespace arcade::test {

SimCluster::SimCluster(SimDirectory& directory, const SimDisk& disk, Dice& dice,
                       std::string process, const std::string& url, Micros now)
    : directory_(&directory), disk_(&disk), dice_(&dice), process_(std::move(process)) {
  for (auto& [id, node] : directory.nodes) node.live = node.live && node.url != url;
  directory.nodes[process_] = {url, now};
}

bool SimCluster::step(server::Hub& hub, Micros now, Micros hubTime) {
  if (!healthy()) return false;
  own().seenAt = now;
  if (!std::exchange(own().live, true)) {
    for (server::Room& room : hub.rooms().all()) room.saveSoon();
  }
  for (auto& [id, node] : directory_->nodes)
    node.live = node.live && now - node.seenAt <= limits::kNodeLease;
  hub.handover().setSuccessor(successorUrl());
  for (const auto& [player, code] : std::exchange(own().lostSeats, {}))
    hub.players().seatedElsewhere(player, code, hubTime);

  for (server::NodeQuery& query : std::exchange(queries_, {})) {
    if (const auto url = answer(query)) {
      hub.located(query.ticket, *url, hubTime);
    } else {
      queries_.push_back(std::move(query));
    }
  }
  return !queries_.empty();
}

std::optional<std::string> SimCluster::takeCode() {
  for (;;) {
    const auto [entry, isNew] = directory_->codes.emplace(makeRoomCode(dice_->next()), process_);
    if (isNew) return entry->first;
  }
}

void SimCluster::releaseCode(const std::string& code) {
  const auto entry = directory_->codes.find(code);
  if (entry != directory_->codes.end() && entry->second == process_) directory_->codes.erase(entry);
}

void SimCluster::noteArrival(const std::string& code, const std::vector<PlayerId>& members) {
  std::erase_if(directory_->seats, [&](const auto& seat) { return seat.second.code == code; });
  for (const PlayerId& member : members) {
    SimDirectory::Seat& seat = directory_->seats[member];
    if (seat.process != process_ && directory_->isLive(seat.process)) {
      own().lostSeats[member] = code;
    } else {
      seat = {code, process_};
    }
  }
  directory_->codes[code] = process_;
}

void SimCluster::noteSeat(const PlayerId& player, const std::string& code) {
  SimDirectory::Seat& seat = directory_->seats[player];
  if (code.empty() && seat.process != process_) return;
  if (seat.process != process_ && !seat.code.empty())
    directory_->nodes.at(seat.process).lostSeats[player] = seat.code;
  seat = {code, code.empty() ? "" : process_};
}

std::optional<server::NodeLocation> SimCluster::locate(server::NodeQuery query) {
  if (!healthy()) return server::directoryUnavailable();
  queries_.push_back(std::move(query));
  return std::nullopt;
}

std::string SimCluster::successorUrl() const {
  for (const auto& [id, node] : directory_->nodes) {
    if (id != process_ && node.live && !node.draining) return node.url;
  }
  return "";
}

std::optional<std::string> SimCluster::answer(const server::NodeQuery& query) const {
  using Kind = server::NodeQuery::Kind;
  if (query.kind == Kind::QuickMatch) return "";
  if (query.kind == Kind::Spare) return successorUrl();
  const bool bySeat = query.kind == Kind::Seat;
  const SimDirectory::Seat seat = bySeat ? directory_->seats[query.subject] : SimDirectory::Seat();
  const std::string code = bySeat ? seat.code : query.subject;
  const std::string listed = directory_->codes.contains(code) ? directory_->codes.at(code) : "";
  const std::string owner = disk_->ownerOf(code);
  if (!owner.empty() && (owner != listed || !directory_->isLive(owner))) return std::nullopt;
  const std::string process = bySeat ? seat.process : listed;
  return process != process_ && directory_->isLive(process) ? directory_->nodes.at(process).url
                                                            : "";
}

}  // namespace arcade::test
