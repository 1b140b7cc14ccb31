#pragma once

#include "client/core/race_view.hpp"

namespace arcade::client {

/// The attacks of a live battle that the server has told this client of. They are only shown: what
/// lands on a lane reaches it as a relayed input.
class AttackList {
 public:
  /// Skips an attack that it has already, or cannot make sense of.
  void add(const msg::Attack& attack, const msg::Start& start, const Course& course, double clock);
  void cancel(const msg::Attack& attack, const msg::Start& start, double clock);
  /// For a new connection, which is told again of those that are still on their way.
  void clear() { attacks_.clear(); }

  const std::vector<AttackView>& all() const { return attacks_; }

 private:
  AttackView* find(const msg::Attack& attack, const msg::Start& start);

  std::vector<AttackView> attacks_;
};

}  // namespace arcade::client
