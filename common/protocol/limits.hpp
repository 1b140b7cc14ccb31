#pragma once

#include <chrono>
#include <cstddef>

#include "common/sim/units.hpp"

// Every limit and deadline that a client can meet. docs/hosts/limits.md lists them for people.

namespace arcade::limits {

using namespace std::chrono_literals;

/// `burst` events at once, and then one for each `interval`.
struct Rate {
  Micros interval;
  int burst = 0;
};

// Netcode
inline constexpr Tick kSettleTicks = 30;
inline constexpr Tick kMaxLateTicks = 60;  ///< Counted from the settled tick.
inline constexpr Tick kMaxAheadTicks = 60;
inline constexpr Tick kRelayTicks = 3;
inline constexpr Tick kSnapshotTicks = 30 * kTicksPerSecond;
inline constexpr Tick kQuietTicks = kTicksPerSecond;  ///< The longest gap between two updates.
inline constexpr Tick kJsonStateTicks = 3;            ///< Unless a client asks for another rate.
/// In KiB of `state` messages, to all of a room's racers together, and to its other clients.
inline constexpr Rate kRacersStateKiB{80us, 2048};
inline constexpr Rate kWatchersStateKiB{250us, 2048};
/// An attack that lands sooner than this after the settled tick can no longer be cancelled.
inline constexpr Tick kAttackLockTicks = 84;
/// How often a race whose lanes are not all relayed sends their summaries.
inline constexpr Tick kSummaryTicks = 24;
inline constexpr std::size_t kMaxFollowedLanes = 8;

// Rooms
inline constexpr int kDefaultSeats = 8;
inline constexpr int kMaxSeats = 100;
inline constexpr int kMaxLanes = kMaxSeats + 1;  ///< A ghost takes no seat.
/// In a race with more, a client gets only a few lanes in full.
inline constexpr int kMaxLanesInFull = 33;
inline constexpr int kMaxSpectators = 200;
inline constexpr std::size_t kMaxRooms = 20'000;
inline constexpr std::size_t kMaxListedRooms = 50;
inline constexpr std::size_t kMaxNameCharacters = 20;  ///< As a reader counts them.
inline constexpr std::size_t kMaxNameBytes = 512;
inline constexpr std::size_t kMaxTypedNameBytes = 2 * kMaxNameBytes;  ///< Before it is cleaned.
inline constexpr Rate kRoomMessages{1ms, 2000};  ///< To all of its members together.
inline constexpr Micros kCountdown = 3s;
inline constexpr Micros kRetryCountdown = 1s;
/// A run that ends this soon after a retry is kept, since its player's clock may be ahead.
inline constexpr Tick kRetryGraceTicks = 15;
inline constexpr Micros kStoreWait = 2s;
inline constexpr Micros kSeatHold = 60s;
/// In a private room, where the host may be away in a chat app, sending the link.
inline constexpr Micros kHostSeatHold = 10min;
/// How long a race waits for a player who may only be reloading their page.
inline constexpr Micros kReloadWait = 10s;
inline constexpr Micros kPublicWait = 15s;
inline constexpr int kCompanyBots = 3;  ///< For a person who is alone in a public room.
inline constexpr Micros kRemovalBar = 10min;
inline constexpr std::size_t kMaxKnocks = 32;
inline constexpr Micros kKnockBar = 30s;  ///< After the host has said no.
inline constexpr Rate kReactions{1s, 5};
inline constexpr Rate kRoomReactions{100ms, 40};  ///< From all of its members together.

// Restarts
inline constexpr Micros kSaveInterval = 1s;
/// How far ahead a pause is announced, so that clients hear of it before they get there.
inline constexpr Tick kPauseNoticeTicks = 15;
/// How long a resumed room waits for the first of its players.
inline constexpr Micros kRestartHold = 10min;
/// How long it then waits for the others.
inline constexpr Micros kReturnWait = 10s;
inline constexpr Micros kMaxSavedAge = 1h;  ///< An older room is closed as soon as it is loaded.

// Cups
inline constexpr int kMaxCupRaces = 10;
inline constexpr int kMinTeams = 2;
inline constexpr int kMaxTeams = 4;
inline constexpr Micros kFirstCupWait = 45s;
inline constexpr Micros kCupWait = 25s;
inline constexpr std::chrono::days kLeastCupKeep{365};  ///< Where runs expire at all.
inline constexpr int kRecentCups = 20;

// Build-offs
inline constexpr int kBuildOffRoundsInCup = 3;
inline constexpr Micros kBuildTime = 20s;
/// All that is waited for someone who placed nothing with their last hand, until they stir.
inline constexpr Micros kIdleBuildTime = 10s;
inline constexpr Micros kBuildLinger = 2s;  ///< After the last piece, for everyone to see it.
/// The least time that is left to someone who has just been refused, or has come late.
inline constexpr Micros kBuildGrace = 5s;
inline constexpr Micros kMaxBuildTime = 30s;  ///< With all such grace.
inline constexpr Micros kProofWait = 3s;      ///< For a piece that waits when the time is up.
/// A round's race ends at the latest when it has lasted this much longer than the way through.
inline constexpr Tick kBuildOffSlackTicks = 15 * kTicksPerSecond;
/// It does not wait for someone who has touched nothing for this long, once the way has finished.
inline constexpr Tick kBuildOffIdleTicks = 5 * kTicksPerSecond;
inline constexpr Micros kOutcomeTime = 10s;
inline constexpr Rate kPlacings{1s, 8};  ///< Of one player.
inline constexpr Rate kHovers{100ms, 5};
inline constexpr Rate kRoomHovers{500us, 1000};  ///< To all of its members together.

// Groups
inline constexpr int kMaxGroupMembers = 200;
inline constexpr int kMaxGroupsPerPlayer = 20;

// Players' courses
/// Room for the largest file, and for a press and an aim on every tick of the longest rally.
inline constexpr std::size_t kMaxPublicationBytes = std::size_t{1} << 20U;
inline constexpr int kMaxCoursesPerAuthor = 500;
inline constexpr int kMaxCoursesPerHour = 120;  ///< Of one author.
inline constexpr int kMaxShelfCourses = 200;
inline constexpr int kMappedTries = 1000;  ///< A map of crashes shows a course's latest tries.
inline constexpr int kMappedTriesPerPlayer = 50;
inline constexpr std::size_t kMappedCrashesPerTry = 10;

// Connections
inline constexpr std::size_t kMaxClientMessageBytes = 4096;
inline constexpr std::size_t kMaxServerMessageBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxInputsPerFrame = 32;
inline constexpr int kMaxJsonDepth = 8;
inline constexpr int kMessagesPerSecond = 150;
inline constexpr Rate kMessages{Micros(1s) / kMessagesPerSecond, 600};
inline constexpr Rate kCommands{100ms, 100};  ///< Messages other than inputs and pings.
inline constexpr std::size_t kMaxPasswordBytes = 200;
/// Before it is cleaned, when one letter may be spelt as three.
inline constexpr std::size_t kMaxTypedPasswordBytes = 3 * kMaxPasswordBytes + 16;
inline constexpr Rate kProbes{200ms, 10};  ///< Further probes count as ordinary requests.
inline constexpr std::size_t kMaxHeaderBytes = 8192;
inline constexpr std::size_t kMaxSendQueueBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxConnections = 50'000;
/// In all the bodies over `kMaxClientMessageBytes` that are being read, checked or stored.
inline constexpr int kMaxUploadBytes = 160 << 20;
inline constexpr std::size_t kMaxWaitingHandshakes = 8192;  ///< Of TLS.
inline constexpr Micros kHandshake = 10s;
inline constexpr Micros kIdleBeforePing = 10s;
inline constexpr Micros kIdle = 30s;
inline constexpr Micros kClosing = 3s;

// One address, which may be a school with 300 players
inline constexpr int kMaxConnectionsPerAddress = 3000;  ///< A browser opens seven.
inline constexpr int kMaxBotsPerAddress = 300 * kDefaultSeats;
/// Public battles that bots fill to the last seat. In further ones they fill `kDefaultSeats`.
inline constexpr int kMaxFullBattlesPerAddress = 30;
inline constexpr int kMaxUploadBytesPerAddress = 64 << 20;
inline constexpr Rate kNewRooms{200ms, 900};
inline constexpr Rate kNewCourses{5s, 900};  ///< Also those that are refused.
// A guess that the address has made lately is not counted again.
inline constexpr Rate kWrongCodes{2s, 600};
inline constexpr Rate kWrongPasswords{10s, 600};
inline constexpr Rate kSearches{25ms, 1200};  ///< Whatever looks through every room.
inline constexpr Rate kRoomLists{5ms, 600};
inline constexpr Rate kHttpRequests{1600us, 24'000};
inline constexpr std::size_t kFileBytesPerRequest = 32'768;  ///< A larger reply counts as several.
inline constexpr Tick kGhostTicksPerSearch = 60 * kTicksPerSecond;  ///< So does a longer ghost.

// Several nodes
inline constexpr Micros kNodeLease = 8s;  ///< A node that is silent for longer counts as gone.
inline constexpr Micros kDirectoryWait = 2s;
inline constexpr std::size_t kMaxHeldMessages = 16;  ///< On a connection, during that wait.
inline constexpr int kMaxRedirects = 8;              ///< For one request.

// Boards
inline constexpr std::size_t kMaxWaitingQueries = 1024;
inline constexpr int kPushedBoardRows = 10;
inline constexpr int kDefaultPageRows = 50;
inline constexpr int kMaxPageRows = 200;
inline constexpr int kRecentRuns = 20;
inline constexpr int kHistoryPoints = 60;  ///< In one chart of a player's page.

}  // namespace arcade::limits
