#pragma once

#include <optional>
#include <vector>

#include "common/games/lane.hpp"
#include "common/protocol/binary.hpp"
#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// What became of one input.
struct Verdict {
  std::optional<Input> counted;  ///< Empty if the input has no effect.
  bool tooLate = false;
  bool late = false;     ///< Its tick had settled.
  bool repeats = false;  ///< A move or aim that only repeats the one before it.
  /// The move or aim after this one, if this one came out of order. That one may have been a
  /// repeat until now.
  std::optional<Input> nextSteering;
};

/// The server's copy of one racer's run. It decides on which tick each input counts.
class RaceLane {
 public:
  /// The racer keeps their assist only under rules that have assists.
  RaceLane(Racer racer, bool drivenByServer, const Lane& start, bool keepsName = false);

  Verdict accept(Input input, Tick clock);
  /// For an input that the server writes. False if the run is over.
  bool write(const Input& input) { return timeline_.add(input); }

  /// Settles up to `tick`. True if that ended the run.
  bool settle(Tick tick);

  /// Forgets the player's inputs that have not settled.
  void dropUnsettled();
  /// For a lane that was read by `fields`, which leave the log out. `inputs` are the whole log. Any
  /// that are past the settled tick take the place of the unsettled ones.
  void restoreLog(std::span<const Input> inputs);

  /// Ends the run on `tick` at the latest.
  void stopAt(Tick tick) { lastTick_ = std::min(lastTick_, tick); }

  /// Ends the run on `tick`, because there is nobody left to race.
  void cutShortAt(Tick tick) {
    cutShort_ = cutShort_ || (!settled().over() && tick < lastTick_);
    stopAt(tick);
  }

  /// A name that the host has given is for this room only, and must not replace the stored one.
  void rename(std::string name, bool givenByHost) {
    racer_.name = std::move(name);
    keepsName_ = keepsName_ || givenByHost;
  }

  const Racer& racer() const { return racer_; }
  bool drivenByServer() const { return drivenByServer_; }
  bool keepsName() const { return keepsName_; }
  /// True if the race ended while this run was still going, and not for want of time.
  bool cutShort() const { return cutShort_ && settled().run().outcome == Outcome::Stopped; }
  const LaneTimeline& timeline() const { return timeline_; }
  const Lane& settled() const { return timeline_.settled(); }
  const InputLog& log() const { return log_; }
  std::int32_t receivedCount() const { return receivedCount_; }

  /// To be read into a lane that was constructed on the same course.
  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::racer(wire, self.racer_, format);
    field::flag(wire, self.drivenByServer_);
    field::flag(wire, self.keepsName_);
    field::flag(wire, self.cutShort_);
    field::assist(wire, self.racer_.assist, format);
    Lane settled = self.settled().withAssist(self.racer_.assist);
    std::vector<Input> pending(self.timeline_.pending().begin(), self.timeline_.pending().end());
    field::lane(wire, settled);
    field::inputs(wire, pending);
    if constexpr (field::kReads<Wire>) {
      self.timeline_ = LaneTimeline(settled);
      for (const Input& input : pending) self.timeline_.add(input);
    }
    field::count(wire, self.receivedCount_);
    field::tick(wire, self.lastTick_);
    field::list(wire, self.pressStamps_, field::kMaxCount,
                [&](auto& stamp) { wire(stamp, -limits::kMaxLateTicks, field::kMaxCount); });
  }

 private:
  Verdict acceptPress(Input press);
  Verdict acceptSteering(Input steering);

  Racer racer_;
  bool drivenByServer_;
  bool keepsName_;
  bool cutShort_ = false;
  LaneTimeline timeline_;
  InputLog log_;
  std::int32_t receivedCount_ = 0;
  Tick lastTick_ = kMaxRunTicks;
  /// The stamps of the presses that could still be sent again, so that none counts twice.
  std::vector<Tick> pressStamps_;
};

}  // namespace arcade::server
