#include "server/store/sql/backups.hpp"

#include <fstream>

#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using std::chrono::days;
using testing::ElementsAre;

class DailyBackups : public Scores {
 protected:
  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(backups))
      found.insert(entry.path().filename());
    return found;
  }

  const std::filesystem::path backups = location.dataDir / "backups";
};
INSTANTIATE_TEST_SUITE_P(, DailyBackups, testing::Values(Engine::Sqlite), engineName);

TEST_P(DailyBackups, OneIsMadeEachDayAndTheNewestAreKept) {
  store(runOf("a", 1));
  for (const int day : {0, 1, 2, 40}) {
    EXPECT_TRUE(makeDailyBackup(location, kMonday + days(day), 3));
    EXPECT_FALSE(makeDailyBackup(location, kMonday + days(day) + 23h, 3));
  }
  EXPECT_THAT(names(), ElementsAre("daily-2026-12-22.sqlite3", "daily-2026-12-23.sqlite3",
                                   "daily-2027-01-30.sqlite3"));
}

TEST_P(DailyBackups, LeftoversAndOldMigrationBackupsGoButNotTheOperatorsFiles) {
  std::filesystem::create_directories(backups /
                                      "daily-2026-12-20.sqlite3.partial-0123456789abcdef");
  for (const char* name : {"before-migration-2026-11-20-schema-3.sqlite3",
                           "before-migration-2026-11-21-schema-4.sqlite3", "mine.sqlite3"})
    std::ofstream(backups / name) << "x";
  makeDailyBackup(location, kMonday, 3);
  EXPECT_THAT(names(), ElementsAre("before-migration-2026-11-21-schema-4.sqlite3", "mine.sqlite3"));
}

TEST_P(DailyBackups, ADamagedOrEmptiedDatabasePushesNoGoodOneOut) {
  store(runOf("a", 1));
  makeDailyBackup(location, kMonday, 1);
  database->run("DELETE FROM runs");
  EXPECT_FALSE(makeDailyBackup(location, kMonday + days(1), 1));

  store(runOf("b", 1));
  database.reset();
  std::fstream(location.sqliteFile(), std::ios::in | std::ios::out).seekp(-4096, std::ios::end)
      << std::string(4096, 'x');
  EXPECT_THROW(makeDailyBackup(location, kMonday + days(2), 1), DatabaseError);
  EXPECT_THAT(names(), ElementsAre("daily-2026-12-21.sqlite3"));
}

TEST_P(DailyBackups, TheOperatorsFilesWithSimilarNamesAreNeitherDeletedNorCounted) {
  store(runOf("a", 1));
  std::set<std::string> wanted{"daily-mine.sqlite3",
                               "daily-notes.txt",
                               "daily-2026-12-01.sqlite3.gz",
                               "daily-2026-12-02-keep.sqlite3",
                               "daily-9999-99-99.sqlite3",
                               "daily-x.partial-1",
                               "before-migration-2020-01-01-mine.sqlite3"};
  std::filesystem::create_directories(backups);
  for (const std::string& name : wanted) std::ofstream(backups / name) << "x";
  makeDailyBackup(location, kMonday, 1);
  wanted.insert("daily-2026-12-21.sqlite3");
  EXPECT_EQ(names(), wanted);
}

}  // namespace
}  // namespace arcade::server
