#pragma once

#include <gmock/gmock.h>

#include "server/store/scores/boards.hpp"
#include "server/store/scores/runs.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::server {

using namespace std::chrono_literals;

inline constexpr WallTime kMonday = std::chrono::sys_days(2026y / 12 / 21);
inline constexpr BoardId kSurvival{&Runner::kInfo, Mode::Survival};

enum class Engine : std::uint8_t { Sqlite, Postgres };

inline auto bothEngines() { return testing::Values(Engine::Sqlite, Engine::Postgres); }
inline std::string engineName(const testing::TestParamInfo<Engine>& info) {
  return info.param == Engine::Sqlite ? "SQLite" : "PostgreSQL";
}

/// A real database of its own, in a temporary folder or on a real PostgreSQL.
class Scores : public testing::TestWithParam<Engine> {
 protected:
  static DatabaseLocation newLocation(const std::filesystem::path& dataDir);

  /// Each run ends a second after the one before, and its id sorts before that one's.
  DatedRun runOf(const PlayerId& player, int score);
  DatedRun runOf(const PlayerId& player, int score, WallTime endedAt);

  std::vector<BoardId> store(const DatedRun& run);
  void storeAll(std::vector<DatedRun> runs);

  /// Each row as "rank player score".
  std::vector<std::string> rows(const BoardQuery& query = {kSurvival});
  bool holds(const DatedRun& dated) {
    return static_cast<bool>(loadReplay(*database, idOf(dated)));
  }
  static const std::string& idOf(const DatedRun& dated) { return dated.run.receipt.replayId; }

  test::TemporaryFolder folder;
  const DatabaseLocation location = newLocation(folder.path());
  std::optional<Database> database{std::in_place, location};

 private:
  int runCount_ = 0;
};

std::string bytesOf(const std::filesystem::path& file);

}  // namespace arcade::server
