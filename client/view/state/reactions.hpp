#pragma once

#include <deque>

#include "client/core/session.hpp"

namespace arcade::client {

/// The room's reactions that are on show, and the pace of the player's own.
class Reactions {
 public:
  static constexpr Micros kLife = std::chrono::seconds(3);

  struct Shown {
    msg::Reacted what;
    Micros since{};
    int serial = 0;  ///< Counts up, so that each can take another place than the last.
  };

  /// Call every frame.
  void update(std::vector<msg::Reacted> arrived, Micros now) {
    for (msg::Reacted& reaction : arrived) shown_.push_back({std::move(reaction), now, ++serial_});
    while (!shown_.empty() && (shown_.size() > kMaxShown || now - shown_.front().since > kLife))
      shown_.pop_front();
  }
  /// Oldest first.
  const std::deque<Shown>& shown() const { return shown_; }

  /// It keeps a little under the server's limit, so that eager tapping meets no error.
  void send(Session& session, Reaction reaction, Micros now) {
    constexpr limits::Rate kRate = limits::kReactions;
    if (paidUntil_ > now + (kRate.burst - 2) * kRate.interval) return;
    paidUntil_ = std::max(paidUntil_, now) + kRate.interval;
    session.request(msg::React{reaction});
  }

  /// Whether the six buttons are out, in place of the one that says React.
  bool& offered() { return offered_; }

 private:
  static constexpr std::size_t kMaxShown = 16;

  std::deque<Shown> shown_;
  int serial_ = 0;
  bool offered_ = false;
  Micros paidUntil_{};
};

}  // namespace arcade::client
