#include "tests/unit/store/scores_fixture.hpp"

#include <fstream>
#include <sstream>

#include "server/records/identity.hpp"
#include "tests/support/fresh_postgres.hpp"

namespace arcade::server {

INSTANTIATE_TEST_SUITE_P(, Scores, bothEngines(), engineName);

DatabaseLocation Scores::newLocation(const std::filesystem::path& dataDir) {
  return {dataDir, GetParam() == Engine::Postgres ? test::freshPostgresUrl() : ""};
}

DatedRun Scores::runOf(const PlayerId& player, int score) {
  return runOf(player, score, kMonday + (runCount_ + 1) * 1s);
}

DatedRun Scores::runOf(const PlayerId& player, int score, WallTime endedAt) {
  return {{.receipt = {hexOf(1'000'000 - ++runCount_), player},
           .name = "Name",
           .course = {kSurvival.game},
           .score = score,
           .ticks = 600},
          endedAt};
}

std::vector<BoardId> Scores::store(const DatedRun& run) {
  auto transaction = database->write();
  auto changed = storeRun(*database, run);
  transaction.commit();
  return changed;
}

void Scores::storeAll(std::vector<DatedRun> runs) {
  auto transaction = database->write();
  storeRuns(*database, runs);
  transaction.commit();
}

std::vector<std::string> Scores::rows(const BoardQuery& query) {
  std::vector<std::string> found;
  for (const BoardEntry& entry : readBoard(*database, query).entries) {
    found.push_back(std::to_string(entry.rank) + " " + entry.id + " " +
                    std::to_string(entry.score));
  }
  return found;
}

std::string bytesOf(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace arcade::server
