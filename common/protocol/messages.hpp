#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/protocol/build_off.hpp"
#include "common/protocol/expected.hpp"
#include "common/protocol/groups.hpp"
#include "common/protocol/limits.hpp"

// The JSON messages, as values. docs/programmers/json.md is their reference, and message_fields.hpp
// has each one's field list.

namespace arcade {

/// A client that holds the rules must speak this very version. Raise it with any change to the
/// binary frames, and with each new game, mode, version of the rules or course of the tour.
inline constexpr int kProtocolVersion = 2;
/// A client that reads only JSON may speak any version from this one on.
inline constexpr int kOldestJsonProtocol = 1;

using RaceId = std::int32_t;

enum class Phase : std::uint8_t { Lobby, Countdown, Racing, Results };

constexpr auto enumNames(Phase /*tag*/) {
  return std::to_array<std::string_view>({"lobby", "countdown", "racing", "results"});
}

/// One WebSocket message.
struct Frame {
  std::string bytes;
  bool binary = false;
};

enum class Reaction : std::uint8_t { Cheer, Laugh, Wow, Oops, Again, GoodGame };

constexpr auto enumNames(Reaction /*tag*/) {
  return std::to_array<std::string_view>({"cheer", "laugh", "wow", "oops", "again", "gg"});
}

/// Whose lanes a `state` message holds.
enum class StateLanes : std::uint8_t { All, Own };

constexpr auto enumNames(StateLanes /*tag*/) {
  return std::to_array<std::string_view>({"all", "own"});
}

/// How the id of a ghost's racer begins.
inline constexpr std::string_view kGhostIdPrefix = "ghost-";

namespace msg {

// From a client

struct Hello {
  std::string name;
  std::optional<std::string> token;
  int protocol = kOldestJsonProtocol;
  std::vector<int> rules;  ///< Those that it holds. With none it gets JSON, and no binary frames.
  bool bot = false;
  std::optional<std::string> password;
  /// If true, `name` is only for a player of whom the server has none stored.
  std::optional<bool> keepName;
  /// From a page that is coming back to its room: the version of the site that it was loaded from.
  std::optional<std::string> page;
  // For a client without the rules
  std::optional<int> stateHz;
  std::optional<StateLanes> stateLanes;
  std::optional<Look> look;
};
struct Create {
  std::string game;
  Mode mode = Mode::Survival;
  int size = limits::kDefaultSeats;
  CourseKind course = CourseKind::Random;
  bool watch = false;
  bool screen = false;                  ///< As in `Join`.
  std::optional<std::string> group;     ///< Joins that group, and makes this its room.
  std::optional<std::string> courseId;  ///< A drawn course, in place of `mode` and `course`.
};
struct Join {
  std::string code;
  bool watch = false;
  bool knock = false;   ///< If the room is locked, wait for its host to answer.
  bool screen = false;  ///< With `watch`: this is a big screen that the whole room can see.
  std::optional<std::string> group;  ///< Also joins that group.
};
struct Quick {
  std::string game;
  Mode mode = Mode::Survival;
  CourseKind course = CourseKind::Random;
};
struct Ready {
  bool ready = true;
};
struct Play {
  std::int64_t tick = 0;
  bool action = false;
  std::optional<int> move;
  std::optional<double> aim;
  std::optional<RaceId> race;
};
struct Ping {
  double time = 0;
};
struct Leave {};
struct Configure {
  std::optional<std::string> game;  ///< Without it, only the size changes.
  Mode mode = Mode::Survival;
  CourseKind course = CourseKind::Random;
  std::optional<int> size;
  std::optional<std::string> courseId;  ///< As in `Create`.
};
struct AddBot {
  Skill skill = Skill::Medium;
};
struct Remove {
  PlayerId id;
};
struct Lock {
  bool locked = true;
};
struct Begin {};
struct ListRooms {};
struct RaceGhost {
  std::string replay;
  int size = limits::kDefaultSeats;  ///< Of the room, if this opens one.
};
struct Rename {
  std::string name;
};
struct Forget {};
struct Cup {
  std::optional<std::vector<CupRace>> races;  ///< An empty list ends the cup.
  int teams = 0;
};
struct Hold {
  bool held = true;
};
struct SetTeam {
  PlayerId id;
  int team = 1;
};
struct React {
  Reaction reaction = Reaction::Cheer;
};
struct MakeHost {
  PlayerId id;
};
struct ResetName {
  PlayerId id;
};
struct StopRace {};
struct HideCode {
  bool hidden = true;
};
struct Admit {
  PlayerId id;
  bool admit = true;
};
/// In a summarised race: the lanes to get in full, besides one's own.
struct Follow {
  RaceId race = 0;
  std::vector<int> lanes;
};
struct CreateGroup {
  std::optional<std::string> name;
  bool withRoom = false;  ///< The people who are seated in the sender's private room are invited.
};
struct JoinGroup {
  std::string id;
};
struct LeaveGroup {
  std::string id;
};
struct RemoveFromGroup {
  std::string id;
  PlayerId player;
};
struct ListGroups {};
struct RenameGroup {
  std::string id;
  std::string name;
};
/// Joins a group and enters its room, which the server opens if there is none.
struct MeetGroup {
  std::string id;
};
/// Asks for the group whose room this is. If there is none, it is a `CreateGroup` with the room.
struct RoomGroup {};
struct SetAssist {
  Assist level = Assist::None;
};
struct SetLook {
  Look look;
};
/// Drops the sender's run, and starts the same course again.
struct Retry {};
struct BuildOff {
  std::string game;
  std::optional<int> rounds;
  int teams = 0;
};
struct Place {
  Placement at;
};
/// Where the sender is holding a piece, for the others to see.
struct Hover {
  Placement at;
};
struct Vote {
  int choice = 0;  ///< An index into the ballot's choices.
};

// From the server

struct Welcome {
  PlayerId id;
  std::string token;
  std::string name;
  std::optional<std::string> room;  ///< The room whose seat this greeting took back.
  std::optional<std::string> node;  ///< The WebSocket URL of this one among several nodes.
  std::optional<bool> unsure;       ///< Another node may hold a seat: there was no way to look.
  /// Names the server's clock. With a new one, the times that were told before mean nothing.
  std::optional<std::string> clock;
};
struct Redirect {
  std::string url;
};
struct Room {
  struct Player {
    Racer racer;
    bool ready = false;
    bool connected = true;
    int wins = 0;
    std::optional<Skill> skill;  ///< Only for a bot that the server drives.

    bool operator==(const Player&) const = default;
  };
  struct Ghost {
    std::string replay;
    std::string name;
    std::int32_t score = 0;
    Tick ticks = 0;
    Outcome outcome = Outcome::Crashed;
    Assist assist = Assist::None;

    bool operator==(const Ghost&) const = default;
  };
  std::string code;
  std::string game;
  Mode mode = Mode::Survival;
  Phase phase = Phase::Lobby;
  PlayerId host;
  std::vector<Player> players;
  int size = limits::kDefaultSeats;
  int spectators = 0;
  bool isPublic = false;
  bool locked = false;
  std::optional<std::int64_t> autoStartAtMs;  ///< On the server's clock.
  CourseKind course = CourseKind::Random;
  std::optional<Ghost> ghost;
  int rules = 1;
  std::optional<LiveCup> cup;
  bool codeHidden = false;
  bool hasScreen = false;
  /// Names to show in this room, in place of any that its race or a board has given these ids.
  std::optional<std::vector<Named>> renamed;
  std::optional<std::string> courseId;
  std::optional<LiveBuildOff> buildOff;
  std::optional<Ballot> ballot;

  /// How many more people could sit down. The server's own bots give way, and other bots do not.
  int freeSeats() const;
  bool operator==(const Room&) const = default;
};
struct Rooms {
  std::vector<Room> rooms;
};
struct Start {
  RaceId race = 0;
  std::string game;
  Mode mode = Mode::Survival;
  int rules = 1;
  Seed seed = 0;
  std::int64_t startsInMs = 0;
  std::int64_t startsAtMs = 0;  ///< On the server's clock.
  std::vector<Racer> lanes;
  CourseKind course = CourseKind::Random;
  bool ranked = true;
  bool stored = true;  ///< False if the store is too far behind to take this race's runs.
  std::optional<Tick> resumeTick;  ///< For a race that was paused: play goes on from this tick.
  std::optional<std::string> courseId;
  std::optional<std::string> courseText;  ///< Only of a drawn course that is not in the tour.
  bool buildOff = false;  ///< It is a round of one, and counts for no board, medal or best.
};
/// The race stands still from `tick` on, until its next `Start`.
struct Paused {
  RaceId race = 0;
  Tick tick = 0;
  bool waiting = false;  ///< The server is back, and waits for the room's people.
};
/// The last message of a connection whose room goes on in another process.
struct Restarting {
  std::optional<std::string> url;  ///< The WebSocket URL of a node that is still running.
};
struct Ack {
  Tick tick = 0;
  std::optional<Tick> counted;
};
struct Attack {
  PlayerId from;
  PlayerId to;
  std::string kind;
  Tick earned = 0;
  Tick tick = 0;  ///< When it lands.
};
struct AttackCancelled : Attack {};
struct Results {
  struct Standing {
    Racer racer;
    int place = 0;
    std::int32_t score = 0;
    Tick ticks = 0;
    Outcome outcome = Outcome::Crashed;
    std::optional<std::string> replay;
    /// Set for a bot that was still running when the last person was out, and so is ahead of them.
    std::optional<bool> stillRunning;
    // Only in a battle
    std::optional<int> knockouts;
    std::optional<PlayerId> knockedOutBy;
    std::optional<std::string> unranked;  ///< Why, if the run is a copy.
  };
  RaceId race = 0;
  std::string game;
  Mode mode = Mode::Survival;
  std::vector<Standing> standings;
  bool stopped = false;  ///< The host stopped the race, so it gives no win and no points.
};
struct Stored {
  PlayerId id;
  std::string replay;
  RaceId race = 0;
  std::optional<std::string> unranked;  ///< As in a standing.
};
struct Groups {
  std::vector<Named> groups;           ///< The player's own.
  std::optional<std::string> created;  ///< The one that has just been made.
  std::optional<std::string> here;     ///< The one whose room the player is in.
};
/// Someone has made a group of the room. Nobody is in it who has not joined it.
struct GroupInvitation : Named {};

/// Where a run has left its player among the members of their groups, on the room's board.
struct Friends {
  std::string replay;
  std::optional<BoardEntry> passed;  ///< The best of those that it has overtaken.
  std::optional<BoardEntry> next;    ///< The one just ahead.
};
struct Leaderboard {
  std::string game;
  Mode mode = Mode::Survival;
  std::vector<BoardEntry> entries;
  CourseKind course = CourseKind::Random;
  std::optional<std::string> courseId;
};
struct Pong {
  double time = 0;
  double serverMs = 0;
  std::optional<Tick> tick;
};
struct Renamed {
  std::string name;
};
struct Reacted {
  PlayerId id;
  std::string name;
  Reaction reaction = Reaction::Cheer;
};
struct Knocking {
  std::string code;
};
/// For the host: the people of a room whom `Room` does not name.
struct Visitors {
  struct Person {
    PlayerId id;
    std::string name;

    bool operator==(const Person&) const = default;
  };
  std::vector<Person> spectators;
  std::vector<Person> knocks;  ///< Oldest first.

  bool operator==(const Visitors&) const = default;
};
/// The kinds of piece of which the player may place one in this round.
struct Hand {
  std::vector<std::string> pieces;
};
struct Placed {
  PlayerId id;
  Placement at;
};
/// Tells the whole room of a piece that was not taken. Its sender gets an `Error` too.
struct Refused {
  PlayerId id;
  Placement at;
  ErrorCode code = ErrorCode::BadPlace;
  /// Whose piece of this round has the place, or leaves no way through together with this one.
  std::optional<PlayerId> rival;
};
struct Hovering {
  PlayerId id;
  Placement at;
};
struct Forgotten {};
struct Left {};
struct Error : Problem {};
/// A message from a newer server that this version cannot make sense of, and so skips.
struct Unknown {};

}  // namespace msg

using ClientMessage =
    std::variant<msg::Hello, msg::Create, msg::Join, msg::Quick, msg::Ready, msg::Play, msg::Ping,
                 msg::Leave, msg::Configure, msg::AddBot, msg::Remove, msg::Lock, msg::Begin,
                 msg::ListRooms, msg::RaceGhost, msg::Rename, msg::Forget, msg::Cup, msg::Hold,
                 msg::SetTeam, msg::React, msg::MakeHost, msg::ResetName, msg::StopRace,
                 msg::HideCode, msg::Admit, msg::Follow, msg::CreateGroup, msg::JoinGroup,
                 msg::LeaveGroup, msg::RemoveFromGroup, msg::ListGroups, msg::RenameGroup,
                 msg::MeetGroup, msg::RoomGroup, msg::SetAssist, msg::SetLook, msg::Retry,
                 msg::BuildOff, msg::Place, msg::Hover, msg::Vote>;
using ServerMessage =
    std::variant<msg::Welcome, msg::Room, msg::Rooms, msg::Start, msg::Ack, msg::Results,
                 msg::Stored, msg::Leaderboard, msg::Pong, msg::Renamed, msg::Forgotten, msg::Left,
                 msg::Redirect, msg::Reacted, msg::Knocking, msg::Visitors, msg::Paused,
                 msg::Restarting, msg::Attack, msg::AttackCancelled, msg::Groups, msg::Friends,
                 msg::GroupInvitation, msg::Hand, msg::Placed, msg::Refused, msg::Hovering,
                 msg::Error, msg::Unknown>;

/// The same greeting from a client that holds this build's rules.
msg::Hello asBinaryClient(msg::Hello hello);

Frame encode(const ClientMessage& message);
Frame encode(const ServerMessage& message);
/// Shorter, for a binary client.
Frame encodeWithTables(const ServerMessage& message);
Expected<ClientMessage> parseClientMessage(std::string_view text);
/// The same for only those that ask for a room, so that a page need not carry a reader for each.
Expected<ClientMessage> parseRoomRequest(std::string_view text);
Expected<ServerMessage> parseServerMessage(std::string_view text);

/// As `findGame`, for a name as it was typed, and with the reason if there are no such rules.
Expected<const GameInfo*> resolveGame(std::string_view game, Mode mode,
                                      std::optional<int> rules = std::nullopt);

}  // namespace arcade
