#pragma once

#include "server/store/store.hpp"

namespace arcade::server {

/// Gathers the rooms' saves for the store. A transaction costs as much as several runs, so saves
/// that follow each other closely share one.
class SaveBatcher {
 public:
  static constexpr Micros kPause = std::chrono::milliseconds(100);

  explicit SaveBatcher(Store& store) : store_(&store) {}

  void add(RoomSave save) { saves_.push_back(std::move(save)); }
  bool empty() const { return saves_.empty(); }

  void submit() {
    if (!saves_.empty()) store_->save(std::exchange(saves_, {}));
  }
  void submitIfDue(Micros now) {
    if (saves_.empty() || now < dueAt_) return;
    dueAt_ = now + kPause;
    submit();
  }

 private:
  Store* store_;
  std::vector<RoomSave> saves_;
  Micros dueAt_{};
};

}  // namespace arcade::server
