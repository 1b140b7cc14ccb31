#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/racer.hpp"

// A cup as clients see it, in a room and on its page. docs/players/party.md has its rules.

namespace arcade {

/// In the order in which they are handed out.
enum class Award : std::uint8_t {
  Comeback,
  PhotoFinish,
  Daredevil,
  SmoothDriver,
  FastStarter,
  CrashTester,
  RaceWinner,
  NeverFarBehind
};

constexpr auto enumNames(Award /*tag*/) {
  return std::to_array<std::string_view>({"comeback", "photo_finish", "daredevil", "smooth_driver",
                                          "fast_starter", "crash_tester", "race_winner",
                                          "never_far_behind"});
}

struct CupRace {
  struct Standing {
    Racer racer;
    int place = 0;
    int points = 0;
    std::int32_t score = 0;
    Tick ticks = 0;
    Outcome outcome = Outcome::Crashed;
    std::optional<std::string> replay;

    bool operator==(const Standing&) const = default;
  };

  std::string game;
  Mode mode = kDefaultMode;
  std::optional<std::vector<Standing>> standings;  ///< Only on a finished cup's page.
  std::optional<std::string> courseId;
  bool buildOff = false;                  ///< Its mode is then the rally.
  std::optional<std::string> buildOffId;  ///< Of its own page, once it has been played.

  bool operator==(const CupRace&) const = default;
};

struct CupRow {
  Racer racer;  ///< With the highest assist that they have had in the cup.
  int points = 0;
  int place = 0;
  int gained = 0;           ///< In the latest race.
  std::optional<int> team;  ///< From 1.

  bool operator==(const CupRow&) const = default;
};

struct CupTeam {
  int team = 0;
  double points = 0;  ///< A sum of means, each to one decimal.
  int place = 0;

  bool operator==(const CupTeam&) const = default;
};

struct CupAward {
  Award award = Award::Comeback;
  PlayerId id;

  bool operator==(const CupAward&) const = default;
};

/// What a cup in a room and a stored one have in common. Tables are best first.
struct CupTables {
  std::string id;
  std::vector<CupRace> races;
  std::vector<CupRow> table;
  std::vector<CupTeam> teams;
  std::vector<CupAward> awards;  ///< None until it is over.

  /// Null for someone who is not in the table.
  const CupRow* rowOf(const PlayerId& player) const {
    for (const CupRow& row : table) {
      if (row.racer.id == player) return &row;
    }
    return nullptr;
  }
  bool operator==(const CupTables&) const = default;
};

struct LiveCup : CupTables {
  int racesRun = 0;
  bool over = false;
  bool held = false;    ///< The host has stopped the timer.
  bool stored = false;  ///< Its page can be opened.

  bool operator==(const LiveCup&) const = default;
};

/// A vote on what a room plays next.
struct Ballot {
  std::vector<CupRace> choices;
  std::vector<std::vector<PlayerId>> votes;  ///< By choice.

  bool operator==(const Ballot&) const = default;
};

struct CupPage : CupTables {
  std::int64_t endedAtMs = 0;
};

/// The path of a cup's page, to go after a server's URL.
inline std::string cupPagePath(const std::string& id) { return "/cups/" + id; }

}  // namespace arcade
