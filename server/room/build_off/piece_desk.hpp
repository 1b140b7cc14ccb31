#pragma once

#include <deque>
#include <map>

#include "server/room/base/token_bucket.hpp"
#include "server/room/build_off/build_off.hpp"
#include "server/room/build_off/jobs.hpp"
#include "server/room/feed/audience.hpp"

namespace arcade::server {

/// Where people's pieces wait to be judged, in one round's building. None of it is saved: someone
/// whose piece had no answer before a restart gets their hand again.
class PieceDesk {
 public:
  PieceDesk(const Audience& audience, Sender& sender) : audience_(&audience), sender_(&sender) {}

  /// Forgets those who no longer hold a hand, and refuses their pieces.
  void follow(const BuildOff& buildOff);
  /// Sends their hand to each builder whose connection has not had it.
  void tellHands(const BuildOff& buildOff);

  /// Unless this refuses, the piece is answered later.
  Refusal take(BuildOff& buildOff, const PlayerId& from, const Placement& at, RoomTime now);
  /// False if it is dropped, since it is of no piece of theirs or comes too soon.
  bool relayHover(const BuildOff& buildOff, const PlayerId& from, const Placement& at,
                  RoomTime now);

  bool empty() const { return queue_.empty(); }
  /// Refuses the pieces that do not fit. True if it did.
  bool refuseMisfits(BuildOff& buildOff, RoomTime now);
  /// For when the workers fail to judge them: refuses those that are overdue. True if it did.
  bool refuseOverdue(BuildOff& buildOff, RoomTime now);
  /// For the piece that has waited longest. There must be one.
  job::Prove nextProof(const BuildOff& buildOff) const;
  /// Lands or refuses a person's piece, unless they have left since.
  void judge(BuildOff& buildOff, job::Proof proof, RoomTime now);
  /// Puts anyone's piece on the course, and tells the room.
  void land(BuildOff& buildOff, const PlacedPiece& piece, ProvedWay way);
  /// Answers every piece that waits.
  void refuseAll(const Problem& problem);

 private:
  struct Waiting {
    PlayerId id;
    Placement at;
    RoomTime since;
    bool fits = false;  ///< On the course as it is now.
  };
  struct Builder {
    std::optional<ConnectionId> toldOn;
    TokenBucket placings;
    TokenBucket hovers;
  };
  struct Landing {
    PlayerId owner;
    build_off::GrowingCourse before;
  };

  std::optional<PlayerId> rivalFor(const BuildOff& buildOff, const Placement& at,
                                   const build_off::Misfit& misfit) const;
  void refuse(BuildOff& buildOff, const Waiting& piece, const Problem& problem,
              std::optional<PlayerId> rival, RoomTime now);
  void sendError(const PlayerId& to, const Problem& problem);

  const Audience* audience_;
  Sender* sender_;
  std::deque<Waiting> queue_;  ///< Each builder has one piece in it at most.
  std::map<PlayerId, Builder> builders_;
  std::vector<Landing> landings_;
  TokenBucket roomHovers_;
};

inline Problem noPieceToPlace() {
  return {ErrorCode::WrongPhase, tr("You have no piece to place just now.")};
}

}  // namespace arcade::server
