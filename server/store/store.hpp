#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <thread>

#include "server/store/runs.hpp"
#include "server/store/work_queue.hpp"

namespace arcade::server {

/// The database behind two threads, a writer and a reader, so that a tick never waits for a disk.
class Store {
 public:
  /// Both are called on the store's threads.
  struct Listener {
    std::function<void(std::vector<RunReceipt>)> stored;
    std::function<void(BoardId, std::vector<BoardEntry>)> boardLoaded;
  };
  /// Runs on the reader's thread, and deals with its own exceptions.
  using Query = std::function<void(Database&)>;

  Store(const std::filesystem::path& dataDir, Listener listener);

  /// Never refuses: it is by starting no ranked race without `hasRoom` that the queue is bounded.
  void save(DatedRun run) { runs_.push(std::move(run)); }
  bool hasRoom() const;
  std::size_t backlog() const { return runs_.size(); }
  /// False from a failed write until the next good one.
  bool healthy() const { return healthy_; }

  /// False if too many are waiting already.
  bool read(Query query);
  void loadBoard(BoardId board);

 private:
  void writeLoop(const std::stop_token& stop);
  bool tryWrite(std::span<const DatedRun> batch);
  void publishTop(Database& database, BoardId board);

  Listener listener_;
  Database writerDatabase_;
  Database readerDatabase_;
  WorkQueue<DatedRun> runs_;
  WorkQueue<Query> queries_;
  std::atomic<bool> healthy_ = true;
  /// Held from reading a top to announcing it, so that an old top never follows a newer one.
  std::mutex publishing_;
  // Last, so that they are joined before anything that they use goes.
  std::jthread writer_;
  std::jthread reader_;
};

}  // namespace arcade::server
