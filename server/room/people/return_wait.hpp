#pragma once

#include <algorithm>

#include "server/room/people/roster.hpp"

namespace arcade::server {

/// The people whom a restart has disconnected, while their room still waits for them. The wait ends
/// when all are back, or `kReturnWait` after the first player is. A spectator does not start that
/// time, or a big screen would have the race go on with nobody playing.
class ReturnWait {
 public:
  /// Marks everyone who is connected as away, and waits for them.
  void begin(Roster& roster, RoomTime now);
  /// Call when someone has come or gone, and at `endsAt`.
  void update(Roster& roster, RoomTime now);

  bool awaits(const PlayerId& id) const { return std::ranges::count(awaited_, id) > 0; }
  bool awaitsPlayer(const Roster& roster) const;
  std::optional<RoomTime> endsAt() const { return endsAt_; }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    field::list(wire, self.awaited_, limits::kMaxSeats + limits::kMaxSpectators,
                [&](auto& it) { field::text(wire, it); });
    field::optional(wire, self.endsAt_, [&](auto& it) { field::time(wire, it); });
  }

 private:
  std::vector<PlayerId> awaited_;
  std::optional<RoomTime> endsAt_;
};

}  // namespace arcade::server
