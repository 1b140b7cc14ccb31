#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include "server/store/boards.hpp"

namespace arcade::server {
namespace {

constexpr std::size_t kMaxWaitingRuns = 20'000;
constexpr std::size_t kMaxWaitingQueries = 256;
constexpr std::size_t kMaxRunsPerTransaction = 500;
constexpr std::chrono::milliseconds kRetryPause{250};

}  // namespace

Store::Store(const std::filesystem::path& dataDir, Listener listener)
    : listener_(std::move(listener)),
      writerDatabase_(dataDir),
      readerDatabase_(dataDir),
      writer_([this](const std::stop_token& stop) { writeLoop(stop); }),
      reader_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          for (const Query& query : queries_.nextBatch(1, stop)) query(readerDatabase_);
        }
      }) {}

bool Store::hasRoom() const { return runs_.size() < kMaxWaitingRuns; }

bool Store::read(Query query) {
  if (queries_.size() >= kMaxWaitingQueries) return false;
  queries_.push(std::move(query));
  return true;
}

void Store::loadBoard(BoardId board) {
  read([this, board](Database& database) { publishTop(database, board); });
}

void Store::writeLoop(const std::stop_token& stop) {
  for (;;) {
    const std::vector<DatedRun> batch = runs_.nextBatch(kMaxRunsPerTransaction, stop);
    if (batch.empty()) return;
    while (!tryWrite(batch)) {
      if (stop.stop_requested()) {
        spdlog::error("Stopping with {} runs that could not be stored.", runs_.size());
        return;
      }
      runs_.pause(kRetryPause, stop);
    }
  }
}

bool Store::tryWrite(std::span<const DatedRun> batch) {
  std::vector<BoardId> changed;
  try {
    changed = storeRuns(writerDatabase_, batch);
  } catch (const std::exception& error) {
    if (healthy_.exchange(false))
      spdlog::error("Runs are waiting for the database: {}", error.what());
    return false;
  }
  if (!healthy_.exchange(true)) spdlog::info("The database takes runs again.");

  std::vector<RunReceipt> receipts;
  receipts.reserve(batch.size());
  for (const DatedRun& dated : batch) receipts.push_back(dated.run.receipt);
  listener_.stored(std::move(receipts));
  for (const BoardId board : changed) publishTop(writerDatabase_, board);
  return true;
}

void Store::publishTop(Database& database, BoardId board) {
  try {
    const std::scoped_lock lock(publishing_);
    listener_.boardLoaded(
        board, readBoard(database, {.board = board, .limit = limits::kPushedBoardRows}).entries);
  } catch (const std::exception& error) {
    spdlog::warn("Cannot read the {} board: {}", board.game->id, error.what());
  }
}

}  // namespace arcade::server
