#include "server/store/schema.hpp"

#include <map>

#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST_F(Scores, ANewDatabaseHasTheLatestSchemaAndKeepsItsRunsWhenReopened) {
  EXPECT_EQ(schemaVersion(*database), std::ssize(migrations()));
  store(runOf("a", 0));
  database.emplace(folder.path());
  EXPECT_THAT(rows(), ElementsAre("1 a 0"));
}

TEST_F(Scores, TheListOfTablesThatABackupCopiesIsTheSchemas) {
  std::map<std::string, std::string> actual;
  for (const auto& [table, columns] : database->rows<std::string, std::string>(
           "SELECT t.name, (SELECT group_concat(name, ', ') FROM pragma_table_info(t.name))"
           " FROM sqlite_master t WHERE type = 'table' AND t.name <> 'schema_version'")) {
    actual[table] = columns;
  }
  std::map<std::string, std::string> listed;
  for (const Table& table : tables()) listed.emplace(table.name, table.columns);
  EXPECT_EQ(listed, actual);
}

TEST_F(Scores, AMigrationRunsOnceAndWhollyOrNotAtAll) {
  store(runOf("a", 3));
  const int version = schemaVersion(*database);
  constexpr auto kStatements =
      std::to_array<std::string_view>({"ALTER TABLE players ADD COLUMN hat TEXT", "NOT SQL"});
  std::vector<Migration> steps(migrations().begin(), migrations().end());

  steps.emplace_back(kStatements);
  EXPECT_THROW(migrate(*database, steps), std::runtime_error);
  EXPECT_EQ(schemaVersion(*database), version);

  // Adding the column a second time would throw.
  steps.back() = steps.back().first(1);
  migrate(*database, steps);
  migrate(*database, steps);
  EXPECT_EQ(schemaVersion(*database, steps), version + 1);
  EXPECT_THAT(rows(), ElementsAre("1 a 3"));
}

TEST_F(Scores, ABoardFromSchema1KeepsItsRanksAndTakesNewRuns) {
  for (const Table& table : tables()) database->run("DROP TABLE " + std::string(table.name));
  database->run("DROP TABLE schema_version");
  migrate(*database, migrations().first(1));
  database->run("INSERT INTO boards VALUES (1, 'runner', 'survival', 1, 'random', 'all')");
  // Enough for several blocks.
  database->run(
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)"
      " INSERT INTO runs SELECT printf('%016x', i), 'p' || i, 'runner', 'survival', 1, 'random',"
      " 7, i, 600, 'crashed', 0, i, '' FROM n");
  database->run("INSERT INTO players SELECT player, 'Old' FROM runs");
  database->run("INSERT INTO bests SELECT 1, player, -score, ended_at_ms, id FROM runs");

  database.emplace(folder.path());
  const BoardQuery around{.board = kSurvival, .limit = 1, .around = "p10"};
  EXPECT_THAT(rows(around), ElementsAre("4991 p10 10"));
  EXPECT_EQ(orThrow(loadReplay(*database, "000000000000000a")).name, "Old");
  store(runOf("new", 2500));
  EXPECT_THAT(rows(around), ElementsAre("4992 p10 10"));
  EXPECT_LE(database->value<int>("SELECT max(players) FROM blocks"), Ranking::kMaxBlockRows);
}

TEST_F(Scores, ADatabaseFromANewerVersionIsRefusedUntouched) {
  database->run("UPDATE schema_version SET version = 99");
  database->value<std::string>("PRAGMA journal_mode = DELETE");
  database.reset();
  const std::string before = bytesOf(Database::fileIn(folder.path()));
  ASSERT_FALSE(before.empty());

  EXPECT_THAT([this] { database.emplace(folder.path()); },
              ThrowsMessage<std::runtime_error>(HasSubstr("from a newer Arcade (schema 99")));
  EXPECT_TRUE(bytesOf(Database::fileIn(folder.path())) == before);
}

}  // namespace
}  // namespace arcade::server
