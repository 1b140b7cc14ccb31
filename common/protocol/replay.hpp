#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

namespace arcade {

inline constexpr int kReplayFormat = 1;
/// It adds what the server wrote to the lane.
inline constexpr int kBattleReplayFormat = 2;
/// It adds a drawn course's file.
inline constexpr int kDrawnReplayFormat = 3;
/// Room for a press and an aim on every tick of the longest run, even when indented.
inline constexpr std::size_t kMaxReplayBytes = std::size_t{32} << 20U;

/// A whole run, and the result that it claims.
struct Replay {
  std::string id;
  PlayerId player;
  std::string name;
  Course course;
  std::vector<Input> inputs;  ///< With those that the server wrote.
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Crashed;
  std::int64_t endedAtMs = 0;  ///< Since 1970, in UTC.
  Assist assist = Assist::None;

  /// Claims the result that this lane has.
  void endAs(const Lane& lane) {
    score = lane.run().score;
    ticks = lane.tick();
    outcome = lane.run().outcome;
  }
};

inline std::string ghostName(const std::string& name) { return name + " (ghost)"; }

std::string encodeReplay(const Replay& replay);
Expected<Replay> parseReplay(std::string_view text);

/// Why a run under these rules cannot have this assist.
std::optional<Problem> checkAssist(const GameInfo& game, Assist assist);

/// The run at tick 0, with all of its inputs pending.
LaneTimeline timelineOf(const Replay& replay);

/// Plays the run again. The lane at its end if that is what the replay claims.
Expected<Lane> verify(const Replay& replay);

Expected<Replay> parseVerifiedReplay(std::string_view text);

/// As in "score 7 on tick 270 (crashed)".
std::string describeResult(std::int32_t score, Tick ticks, Outcome outcome);

/// The changes that an `input` message or a replay's row stands for.
Expected<std::vector<Input>> inputsOf(const msg::Play& play);

}  // namespace arcade
