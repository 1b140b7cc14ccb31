#pragma once

#include <variant>

#include "common/build_off/scoring.hpp"
#include "server/room/base/ports.hpp"
#include "server/room/build_off/proved_way.hpp"

// The parts of a build-off that search, and so are done off the rooms' thread. A job is a value
// that shares nothing with its room but the course's drawing, which never changes.

namespace arcade::server {

namespace job {

/// Is there a way through, with one more piece or as the course stands?
struct Prove {
  build_off::GrowingCourse course;
  build_off::Way known;
  std::optional<PlacedPiece> piece;  ///< It must fit.
};
struct Proof {
  std::optional<PlacedPiece> piece;
  std::optional<ProvedWay> way;
  /// Without a way: another's piece of the same round, but for which there would have been one.
  std::optional<PlayerId> rival;
};

/// Where would this bot like to place a piece?
struct Ponder {
  build_off::GrowingCourse course;
  build_off::Way way;
  std::vector<const build_off::Piece*> hand;
  PlayerId bot;
  Pilot pilot;
};
struct Wishes {
  std::vector<Placement> places;  ///< The most wanted first.
};

/// How does this bot race the course?
struct Drive {
  Course course;
  build_off::Way way;
  int lane = 0;
  Pilot pilot;
};
struct Driven {
  int lane = 0;
  std::vector<Input> inputs;
};

/// What has each racer earned?
struct Score {
  struct Run {
    PlayerId id;
    int place = 0;
    int team = 0;
    Assist assist = Assist::None;
    std::string inputLog;
    Tick ticks = 0;
  };
  build_off::GrowingCourse course;
  std::vector<Run> runs;
  int round = 1;
  int rounds = 1;
};

Proof perform(const Prove& prove);
Wishes perform(const Ponder& ponder);
Driven perform(const Drive& drive);
build_off::RoundOutcome perform(const Score& score);

}  // namespace job

/// A room waits for one at a time, though one that it has given up on may still be running.
struct Job {
  using Task = std::variant<job::Prove, job::Ponder, job::Drive, job::Score>;

  std::string roomCode;
  std::uint64_t ticket = 0;
  std::optional<ConnectionId> payer;  ///< Whose address it counts against, if anyone is there.
  Task task;
};

struct JobAnswer {
  std::string roomCode;
  std::uint64_t ticket = 0;
  std::variant<job::Proof, job::Wishes, job::Driven, build_off::RoundOutcome> result;
};

/// For any thread. The same job always gives the same answer.
JobAnswer perform(const Job& job);

}  // namespace arcade::server
