#pragma once

#include <chrono>
#include <cstddef>

#include "common/sim/units.hpp"

// Every limit and deadline that a client can meet. docs/protocol.md lists them for people.

namespace arcade::limits {

using namespace std::chrono_literals;

// Netcode
inline constexpr Tick kSettleTicks = 30;
inline constexpr Tick kMaxLateTicks = 60;  ///< Counted from the settled tick.
inline constexpr Tick kMaxAheadTicks = 60;
inline constexpr Tick kRelayTicks = 3;
inline constexpr Tick kSnapshotTicks = 60;
inline constexpr Tick kJsonStateTicks = 3;

// Rooms
inline constexpr int kDefaultSeats = 8;
inline constexpr int kMaxSeats = 32;
inline constexpr int kMaxLanes = kMaxSeats + 1;  ///< A ghost takes no seat.
inline constexpr int kMaxSpectators = 200;
inline constexpr std::size_t kMaxRooms = 20'000;
inline constexpr std::size_t kMaxListedRooms = 50;
inline constexpr std::size_t kMaxNameCharacters = 20;
inline constexpr Micros kCountdown = 3s;
inline constexpr Micros kStoreWait = 2s;
inline constexpr Micros kSeatHold = 60s;
inline constexpr Micros kPublicWait = 15s;
inline constexpr Micros kRemovalBar = 10min;
inline constexpr Tick kSprintTicks = 180 * kTicksPerSecond;
inline constexpr Tick kStragglerTicks = 30 * kTicksPerSecond;

// Connections
inline constexpr std::size_t kMaxClientMessageBytes = 4096;
inline constexpr std::size_t kMaxServerMessageBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxInputsPerFrame = 32;
inline constexpr int kMaxJsonDepth = 8;
inline constexpr int kMessagesPerSecond = 150;
inline constexpr int kMessageBurst = 600;
inline constexpr std::size_t kMaxHeaderBytes = 8192;
inline constexpr std::size_t kMaxSendQueueBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxConnections = 50'000;
inline constexpr int kMaxConnectionsPerAddress = 256;
inline constexpr Micros kHandshake = 10s;
inline constexpr Micros kIdleBeforePing = 10s;
inline constexpr Micros kIdle = 30s;
inline constexpr Micros kClosing = 3s;

// Boards
inline constexpr int kPushedBoardRows = 10;
inline constexpr int kDefaultPageRows = 50;
inline constexpr int kMaxPageRows = 200;
inline constexpr int kRecentRuns = 20;

}  // namespace arcade::limits
