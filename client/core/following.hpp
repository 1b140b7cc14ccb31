#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "common/protocol/limits.hpp"

namespace arcade::client {

/// In a summarised race: which rivals' lanes this client wants, has asked for, and is getting.
class Following {
 public:
  /// The most wanted first. Those past the limit are left out.
  void want(std::vector<int> lanes) {
    lanes.resize(std::min(lanes.size(), limits::kMaxFollowedLanes));
    std::sort(lanes.begin(), lanes.end());
    wanted_ = std::move(lanes);
  }

  /// The list to send, if it has changed and none was sent just before `ticks`.
  std::optional<std::vector<int>> takeRequest(double ticks) {
    constexpr double kLeastGapTicks = 12;
    if (wanted_ == asked_ || (askedAt_ && ticks < *askedAt_ + kLeastGapTicks)) return std::nullopt;
    asked_ = wanted_;
    askedAt_ = ticks;
    std::erase_if(arrived_, [this](int lane) { return !holds(asked_, lane); });
    return asked_;
  }

  void noteArrival(int lane) {
    if (holds(asked_, lane) && !has(lane)) arrived_.push_back(lane);
  }
  bool has(int lane) const { return holds(arrived_, lane); }
  /// The server forgets the list with each `start` that it sends.
  void askAgain() { asked_.clear(); }

 private:
  static bool holds(const std::vector<int>& lanes, int lane) {
    return std::find(lanes.begin(), lanes.end(), lane) != lanes.end();
  }

  std::vector<int> wanted_;
  std::vector<int> asked_;
  std::vector<int> arrived_;
  std::optional<double> askedAt_;
};

}  // namespace arcade::client
