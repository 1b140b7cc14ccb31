#pragma once

#include "server/net/port_context.hpp"
#include "server/net/save_batcher.hpp"

namespace arcade::server {

/// Takes the rooms' requests to the store, and brings its answers and news back to their thread.
class StorePort final : public Storage {
 public:
  StorePort(PortContext context, Store::Options options);

  Store& store() { return store_; }
  SaveBatcher& saves() { return saves_; }
  DailyCourse today(const GameInfo& game);
  /// Runs `query` on a reader's thread. `then` is told on the rooms' thread whether it ran.
  void read(const std::function<void(Database&)>& query, std::function<void(bool)> then);

  bool storeHasCapacity() override { return store_.hasCapacity(); }
  void save(RoomSave save) override { saves_.add(std::move(save)); }
  void edit(PlayerEdit edit) override;
  void editGroup(GroupEdit edit) override;
  void loadName(ConnectionId asker, PlayerId player) override;
  void loadGhost(ConnectionId asker, std::string replayId) override;
  void loadCourses(std::uint64_t ticket, std::vector<std::string> ids) override;
  void followBoard(const BoardId& board) override { store_.followBoard(board); }
  void unfollowBoard(const BoardId& board) override { store_.unfollowBoard(board); }

 private:
  template <class... Arguments>
  auto posting(void (StorePort::*member)(Arguments...)) {
    return postingTo(*context_.io, this, member);
  }

  void stored(const std::vector<Store::Job>& jobs);
  void roomSaved(const DatedSave& done);
  void topLoaded(const BoardId& board, std::vector<BoardEntry> top);
  void policyLoaded(Policy policy);
  void rollCalled(std::string rollCall);
  void roomsClaimed(RoomClaimer::Claim claim);
  void namesChanged(const std::vector<NameChange>& changes);
  void coursesChanged(const std::vector<std::string>& ids);
  void nameLoaded(ConnectionId asker, const std::optional<std::string>& name);
  void ghostLoaded(ConnectionId asker, const Clients::Address& from,
                   const Expected<GhostRun>& ghost);
  void coursesLoaded(std::uint64_t ticket, const LoadedCourses& loaded);

  PortContext context_;
  Hub* hub_ = context_.hub;
  Metrics* metrics_ = context_.metrics;
  DailyCourses dailyCourses_;
  Store store_;
  SaveBatcher saves_{store_};
};

}  // namespace arcade::server
