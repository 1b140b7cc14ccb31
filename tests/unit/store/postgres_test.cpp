#include <future>

#include "server/store/sql/schema.hpp"
#include "tests/support/fresh_postgres.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string refusalOf(const std::string& url) {
  try {
    const Database database({{}, url});
  } catch (const OpenError& error) {
    return error.what();
  }
  return "";
}

class Postgres : public Scores {
 protected:
  void breakConnection() {
    Database(location).run(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()");
  }
};
INSTANTIATE_TEST_SUITE_P(, Postgres, testing::Values(Engine::Postgres), engineName);

TEST_P(Postgres, NodesThatStartTogetherMigrateOnce) {
  const std::string url = test::freshPostgresUrl();
  std::vector<std::future<std::string>> nodes(8);
  for (auto& node : nodes) node = std::async(std::launch::async, refusalOf, url);
  for (auto& node : nodes) EXPECT_EQ(node.get(), "");
  EXPECT_THAT(Database({{}, url}).rows<int>("SELECT version FROM schema_version"),
              ElementsAre(std::tuple(migrations().size())));
}

TEST_P(Postgres, WritersOnSeveralNodesKeepTheRanksRight) {
  constexpr int kRunsEach = 60;
  std::vector<std::future<void>> writers;
  for (int node = 0; node < 4; ++node) {
    std::vector<DatedRun> runs;
    runs.reserve(kRunsEach);
    for (int index = 0; index < kRunsEach; ++index)
      runs.push_back(runOf("p" + std::to_string(index), node));
    writers.push_back(std::async(std::launch::async, [this, runs] {
      Database own(location, 60s);
      for (const DatedRun& run : runs) {
        auto transaction = own.write();
        storeRun(own, run);
        transaction.commit();
      }
    }));
  }
  for (auto& writer : writers) writer.get();
  EXPECT_EQ(findRanking(*database, kSurvival, Period::All, 0)->size(), kRunsEach);
  EXPECT_THAT(rows({.board = kSurvival, .limit = 1, .around = "p59"}), ElementsAre("60 p59 3"));
}

TEST_P(Postgres, ALostConnectionIsMendedButNeverInsideATransaction) {
  breakConnection();
  store(runOf("a", 1));
  {
    const auto transaction = database->write();
    storeRun(*database, runOf("b", 2));
    breakConnection();
    EXPECT_THROW(storeRun(*database, runOf("c", 3)), std::runtime_error);
    EXPECT_THROW(storeRun(*database, runOf("d", 4)), std::runtime_error);
  }
  EXPECT_THAT(rows(), ElementsAre("1 a 1"));
}

TEST_P(Postgres, ANodeThatFreezesWhileWritingLosesItsTurn) {
  Database frozen(location);
  auto transaction = frozen.write();
  storeRun(frozen, runOf("a", 1));
  database.emplace(location, 60s);
  store(runOf("b", 2));
  EXPECT_THROW(transaction.commit(), std::runtime_error);
  EXPECT_THAT(rows(), ElementsAre("1 b 2"));
}

TEST_P(Postgres, ARunIsSyncedEvenWhereTheDefaultIsNotTo) {
  Database hasty({{}, location.url + "?options=-csynchronous_commit%3Doff"});
  EXPECT_EQ(hasty.value<std::string>("SHOW synchronous_commit"), "on");
}

TEST_P(Postgres, AnAddressIsTakenAsTypedAndItsPasswordIsNeverShown) {
  const std::string where = location.url.substr(location.url.find('@'));
  database->run(R"(CREATE ROLE odd SUPERUSER LOGIN PASSWORD ' a  b''c\=d@é ')");
  EXPECT_EQ(refusalOf(" Postgres://odd:%20a%20%20b'c%5C=d%40é%20" + where + "\r\n"), "");

  const auto says = [](const char* cause) {
    return AllOf(HasSubstr(cause), Not(HasSubstr("cret")));
  };
  EXPECT_THAT(refusalOf("postgresql://odd:secret" + where), says("password authentication failed"));
  for (const std::string start :
       {"postgresql://odd:se%cret", "postgresql://odd:se@cret", "postgresql://odd:se/cret",
        "postgresql://odd:s@e:cret", "mysql://odd:secret", "secret"}) {
    EXPECT_THAT(refusalOf(start + where), says("must be like postgresql://")) << start;
  }
  EXPECT_THAT(refusalOf(location.url + "x"), says("does not exist"));
  EXPECT_THAT(refusalOf(test::freshPostgresUrl("ENCODING LATIN1 LOCALE 'C'")), says("need UTF8"));
}

}  // namespace
}  // namespace arcade::server
