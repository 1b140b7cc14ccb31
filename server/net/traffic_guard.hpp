#pragma once

#include "server/room/base/token_bucket.hpp"

namespace arcade::server {

/// Decides when a WebSocket has sent too much, or has been silent for too long. The time for which
/// the server itself was stalled is not held against the client.
class TrafficGuard {
 public:
  explicit TrafficGuard(Micros now) : heardAt_(now) {}

  /// False if this message is one too many.
  bool admit(Micros now) {
    heardAt_ = now;
    if (now >= backlogReadAt_) backlogMessages_ = 0;
    if (backlogMessages_ == 0) return messages_.take(limits::kMessages, now);
    --backlogMessages_;
    return true;
  }

  /// Call it once a second. Beast passes over empty fragments without a word, so only the number of
  /// reads shows a flood of them.
  bool admitReads(int count, Micros now) {
    excessReads_ += count - kReadsPerMessage * limits::kMessagesPerSecond;
    if (now >= backlogReadAt_) excessReads_ = std::max<std::int64_t>(0, excessReads_);
    return excessReads_ <= std::int64_t{kReadsPerMessage} * limits::kMessages.burst;
  }

  Micros silence(Micros now) const { return now - heardAt_; }

  /// What the client was allowed to send during the stall may now arrive at once.
  void forgiveStall(Micros stall, Micros now) {
    const std::int64_t messages = stall / limits::kMessages.interval;
    heardAt_ += stall;
    backlogMessages_ += messages;
    excessReads_ -= kReadsPerMessage * messages;
    // After a long stall, TCP may take as long again to send what it had to hold back.
    backlogReadAt_ = now + stall + limits::kClosing;
  }

 private:
  /// Enough for the longest message.
  static constexpr int kReadsPerMessage = 4;

  TokenBucket messages_;
  Micros heardAt_;
  std::int64_t excessReads_ = 0;
  std::int64_t backlogMessages_ = 0;
  Micros backlogReadAt_{};
};

}  // namespace arcade::server
