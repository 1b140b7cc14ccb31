#include "server/room/room_saver.hpp"

namespace arcade::server {
namespace {

/// Saving an unchanged state this often keeps a saved room's age true, and bounds how much of its
/// race must be played again when it is loaded.
constexpr Micros kStateRefresh = std::chrono::minutes(1);

}  // namespace

void RoomSaver::continueFrom(std::int64_t epoch, std::int64_t step) {
  epoch_ = epoch;
  step_ = step;
  log_ = RoomLogWriter::after(*state_);
}

void RoomSaver::saveSoon() {
  stateChanged_ = true;
  dueAt_ = {};
}

void RoomSaver::saveNews(Micros now, RoomTime time) {
  dueAt_ = now - now % limits::kSaveInterval + limits::kSaveInterval;
  // While the store is behind, the news gathers here, and not in its queue.
  if (unanswered_ > 0 || !ports_->storeHasCapacity()) return;
  if (time >= stateSavedAt_ + kStateRefresh) stateChanged_ = true;
  submit({}, time);
}

void RoomSaver::saveWith(std::vector<FinishedRun> runs, std::optional<FinishedCup> cup,
                         RoomTime time) {
  stateChanged_ = true;
  if (!runs.empty() || cup) submit({.runs = std::move(runs), .cup = std::move(cup)}, time);
}

void RoomSaver::finish(RoomSave::Then then, RoomTime time) {
  stateChanged_ = true;
  if (then != RoomSave::Then::Delete || step_ > 0) submit({.then = then}, time);
  finished_ = true;
}

void RoomSaver::answered(SaveOutcome outcome) {
  --unanswered_;
  if (outcome != SaveOutcome::NeedsWhole) return;
  log_ = {};
  finished_ = false;
  saveSoon();
}

void RoomSaver::submit(RoomSave save, RoomTime time) {
  if (finished_) return;
  if (save.then != RoomSave::Then::Delete) {
    save.whole = !log_.continues(*state_);
    save.log = log_.takeNews(*state_);
    if (std::exchange(stateChanged_, false) || save.whole) {
      save.state = encodeRoomState(*state_, *ledger_, time);
      stateSavedAt_ = time;
    }
    if (save.state.empty() && save.log.empty()) return;
  }
  save.code = state_->code;
  save.epoch = epoch_;
  save.step = ++step_;
  ++unanswered_;
  ports_->save(std::move(save));
}

}  // namespace arcade::server
