#include "server/store/waiting/waiting_files.hpp"

#include <fstream>

#include "common/protocol/ids.hpp"
#include "server/records/identity.hpp"
#include "server/room/saving/saved_room.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/store.hpp"
#include "server/store/waiting/waiting_format.hpp"
#include "tests/support/run_save.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

WaitingJob waitingJobOf(RoomSave save, WallTime madeAt = kMonday) {
  return {DatedSave{std::move(save), madeAt}, madeAt};
}

RoomSave saveWithEverything() {
  const Racer red{hexOf(1), "Red"};
  FinishedCup cup{"ACE47", {{.id = hexOf(7), .races = {{"runner"}}}}, {{red.id, "digest"}}, "1"};
  cup.page.table.push_back({red, 3, 1});
  // The second has been struck from the cup.
  cup.page.races[0].standings = {{.racer = red, .place = 1, .replay = hexOf(2)}, {.place = 2}};
  const FinishedRun run{.receipt = {hexOf(2), red.id, "ACE47", 3, hexOf(9)},
                        .name = red.name,
                        .course = {findGame("runner", Mode::Battle, 1), Mode::Battle, 0xFFFFFFFF},
                        .inputLog = std::string("\0\xff", 2),
                        .score = 12,
                        .ticks = 600,
                        .renames = false,
                        .place = 2,
                        .racers = 8};
  return {.code = "ACE47",
          .whole = true,
          .state = "state",
          .log = "log",
          .then = RoomSave::Then::HandOver,
          .runs = {run},
          .cup = cup};
}

std::string encoded(const std::vector<WaitingJob>& jobs,
                    std::size_t maxRoomBytes = WaitingJobsEncoder::kMaxRoomBytes) {
  WaitingJobsEncoder encoder("process", maxRoomBytes);
  for (const WaitingJob& job : jobs) encoder.add(job);
  return encoder.bytes();
}

void expectEverythingIn(const std::string& bytes) {
  const WaitingJob job = parseWaitingJobs(bytes).value().at(0);
  EXPECT_EQ(std::tie(job.leftBy, job.madeAt), std::tuple("process", kMonday));
  const RoomSave& save = std::get<DatedSave>(job.job).save;
  const RoomSave expected = saveWithEverything();
  EXPECT_EQ(save.runs.at(0).course, expected.runs[0].course);
  EXPECT_EQ(save.runs[0].inputLog, expected.runs[0].inputLog);
  EXPECT_EQ(save.runs[0].racers, 8);
  EXPECT_EQ(save.cup.value().page.races, expected.cup->page.races);
  EXPECT_EQ(encoded({job}), encoded({waitingJobOf(expected)}));
}

TEST(WaitingFormat, ASaveComesBackWhole) {
  expectEverythingIn(encoded({waitingJobOf(saveWithEverything())}));
}

TEST(WaitingFormat, ABuildOffComesBackWhole) {
  RoomSave save = saveWithEverything();
  save.runs[0].buildOffId = hexOf(7);
  save.cup->built = {
      "tiles", {{{"crate", 14, 1}, hexOf(1), 2, 3}}, {{30}, {31, InputKind::Move, -1}}};
  const WaitingJob job = parseWaitingJobs(encoded({waitingJobOf(save)})).value().at(0);
  const RoomSave& parsed = std::get<DatedSave>(job.job).save;
  EXPECT_EQ(parsed.runs.at(0).buildOffId, hexOf(7));
  EXPECT_EQ(parsed.cup.value().built, save.cup->built);
}

// If this fails, a member was added to a struct elsewhere than at its end.
TEST(WaitingFormat, AFileOfTheFirstFormatStillOpens) {
  const std::string file =
      "QXJjYWRlIHdhaXRpbmcgam9icyAxCjVmNDEzZTM1ODBmYTc0YmQIB3Byb2Nlc3OAgK/e0mgCGAVBQ0U0NwICAgVz"
      "dGF0ZQNsb2cCAAAAAhwMEDAwMDAwMDAwMDAwMDAwMDIQMDAwMDAwMDAwMDAwMDAwMQVBQ0U0NwYCEDAwMDAwMDAw"
      "MDAwMDAwMDkDUmVkAAYGcnVubmVyAgb+////HwIA/xiwCQIAAAAABBACCAVBQ0U0N+sDeyJpZCI6IjAwMDAwMDAw"
      "MDAwMDAwMDciLCJyYWNlcyI6W3siZ2FtZSI6InJ1bm5lciIsIm1vZGUiOiJzdXJ2aXZhbCIsInN0YW5kaW5ncyI6"
      "W3siaWQiOiIwMDAwMDAwMDAwMDAwMDAxIiwibmFtZSI6IlJlZCIsInNlYXQiOjAsImJvdCI6ZmFsc2UsInBsYWNl"
      "IjoxLCJwb2ludHMiOjAsInNjb3JlIjowLCJ0aWNrcyI6MCwib3V0Y29tZSI6ImNyYXNoZWQiLCJyZXBsYXkiOiIw"
      "MDAwMDAwMDAwMDAwMDAyIn0seyJpZCI6IiIsIm5hbWUiOiIiLCJzZWF0IjowLCJib3QiOmZhbHNlLCJwbGFjZSI6"
      "MiwicG9pbnRzIjowLCJzY29yZSI6MCwidGlja3MiOjAsIm91dGNvbWUiOiJjcmFzaGVkIiwicmVwbGF5IjpudWxs"
      "fV19XSwidGFibGUiOlt7ImlkIjoiMDAwMDAwMDAwMDAwMDAwMSIsIm5hbWUiOiJSZWQiLCJzZWF0IjowLCJib3Qi"
      "OmZhbHNlLCJwb2ludHMiOjMsInBsYWNlIjoxLCJnYWluZWQiOjB9XSwidGVhbXMiOltdLCJhd2FyZHMiOltdLCJl"
      "bmRlZF9hdF9tcyI6MH0CEDAwMDAwMDAwMDAwMDAwMDEGZGlnZXN0ATEA";
  expectEverythingIn(fromBase64(file).value());
}

TEST(WaitingFormat, AnyChangedOrMissingByteIsNoticed) {
  const std::string bytes = encoded({waitingJobOf(saveWithEverything())});
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::string changed = bytes;
    ++changed[index];
    EXPECT_FALSE(parseWaitingJobs(changed)) << index;
    EXPECT_FALSE(parseWaitingJobs(bytes.substr(0, index))) << index;
  }
}

TEST(WaitingFormat, PastTheLimitOnlyResultsAreKept) {
  const std::vector saves{waitingJobOf({.state = std::string(2000, 'x')}),
                          waitingJobOf(saveWithEverything())};
  const auto jobs = parseWaitingJobs(encoded(saves, 1000)).value();
  ASSERT_THAT(jobs, SizeIs(1));
  const RoomSave& save = std::get<DatedSave>(jobs[0].job).save;
  EXPECT_TRUE(save.resultsOnly && save.state.empty());
  EXPECT_EQ(backlogOf(jobs[0].job), 2U);
}

/// Processes that come and go in one data folder.
class LeftJobs : public Scores {
 protected:
  /// What was left is stored by the time that this returns.
  Store& start() {
    Store::Options options{location, std::nullopt, 100};
    options.loadRoom = [this](auto /*code*/, auto /*state*/, std::string_view log) {
      resumedLogs.emplace_back(log);
      return std::make_shared<SavedRoom>();
    };
    const auto ignore = [](const auto&... /*news*/) {};
    const auto count = [this](const std::vector<StoreJob>& jobs) { answers += jobs.size(); };
    return process.emplace(options, Store::Listener{count, ignore, ignore, ignore, ignore});
  }
  void leave(const std::vector<WaitingJob>& jobs) {
    SharedJobs shared;
    for (const WaitingJob& job : jobs) shared.push_back(share(job));
    ASSERT_TRUE(WaitingFiles(folder.path(), hexOf(1)).replace(shared));
  }
  WaitingJob runBy(const PlayerId& player) {
    return waitingJobOf(test::saveOf(runOf(player, 4).run)[0], leftAt);
  }
  WaitingJob editOf(const PlayerId& player, std::optional<std::string> name) const {
    return {PlayerEdit{.player = player, .name = std::move(name)}, leftAt + 1s};
  }
  std::vector<std::filesystem::path> files() const {
    std::vector<std::filesystem::path> found(std::filesystem::directory_iterator(folder.path()),
                                             {});
    std::erase_if(found, [](const auto& it) { return it.extension() != ".bin"; });
    return found;
  }
  int runCount() { return database->value<int>("SELECT count(*) FROM runs").value(); }

  void TearDown() override { process.reset(); }

  const WallTime leftAt = wallClock() - 1min;
  std::vector<std::string> resumedLogs;
  std::atomic<std::size_t> answers = 0;
  std::optional<Store> process;
};

INSTANTIATE_TEST_SUITE_P(, LeftJobs, bothEngines(), engineName);

TEST_P(LeftJobs, RunsCupsAndRoomsOutliveAStopInAnOutageAndAreStoredOnce) {
  start();
  {
    const auto lock = database->write();
    process->save({saveWithEverything()});
    process->stop();
    ASSERT_THAT(files(), SizeIs(1));
    using std::filesystem::perms;
    EXPECT_EQ(status(files()[0]).permissions(), perms::owner_read | perms::owner_write);
    std::filesystem::copy_file(files()[0], folder.path() / "copy");
  }
  // The database is back just in time, so the file is not needed after all.
  process.reset();
  EXPECT_THAT(files(), IsEmpty());
  deleteAllSavedRooms(*database);
  erasePlayer(*database, hexOf(1), kMonday);
  database->run("DELETE FROM name_changes");
  database->run("DELETE FROM cups");
  database->run("DELETE FROM cup_runs");
  answers = 0;

  // The second time is as after a crash between the commit and the file's deletion.
  for (int time = 0; time < 2; ++time) {
    std::filesystem::copy_file(folder.path() / "copy",
                               folder.path() / ("waiting-1-" + hexOf(1) + ".bin"));
    EXPECT_TRUE(start().allWritten());
    process.reset();
    EXPECT_THAT(files(), IsEmpty());
    EXPECT_EQ(runCount(), 1);
    const PlayerPage page = readPlayer(*database, hexOf(1), dayOf(kMonday)).value();
    EXPECT_EQ(page.battles, 1);
    EXPECT_THAT(page.cups, SizeIs(1));
    EXPECT_EQ(resumedLogs.at(0), "log");
  }
  EXPECT_EQ(answers, 0U) << "nobody in the new process asked";
}

TEST_P(LeftJobs, ARunThatIsRefusedIsPassedOnUntilItIsTaken) {
  database->run("CREATE UNIQUE INDEX refusing ON runs (score)");
  store(runOf("first", 4));
  start().save(test::saveOf(runOf("a", 4).run));
  process.reset();
  EXPECT_EQ(start().stuck(), 1U);
  process.reset();
  EXPECT_THAT(files(), SizeIs(1));

  database->run("DROP INDEX refusing");
  start();
  process.reset();
  EXPECT_THAT(rows(), ElementsAre("1 first 4", "2 a 4"));
  EXPECT_THAT(files(), IsEmpty());
}

TEST_P(LeftJobs, NoOldNameComesBack) {
  leave({runBy("erased"), runBy("renamed"), runBy("erasing"), runBy("renaming"),
         editOf("erasing", std::nullopt), editOf("renaming", "Asked"), editOf("erased", "Asked"),
         editOf("renamed", "Asked")});
  erasePlayer(*database, "erased", wallClock());
  renamePlayer(*database, "renamed", "Later", wallClock());
  start();
  EXPECT_THAT((database->rows<PlayerId, std::string>("SELECT id, name FROM players ORDER BY id")),
              ElementsAre(std::tuple("renamed", "Later"), std::tuple("renaming", "Asked")));
  EXPECT_EQ(runCount(), 2);
}

TEST_P(LeftJobs, NoOldNameComesBackWhenTheChangesHaveBeenForgotten) {
  const PlayerId erased = hexOf(5);
  leave({runBy(erased), runBy("renamed"), editOf(erased, "Asked"),
         waitingJobOf({.code = "ACE47", .whole = true, .state = "Name"}, leftAt)});
  store(runOf("renamed", 1));
  erasePlayer(*database, erased, wallClock());
  renamePlayer(*database, "renamed", "Later", wallClock());
  deleteNameChangesBefore(*database, wallClock() + 1h);
  start();
  EXPECT_EQ(storedName(*database, erased), plainNameOf(erased));
  EXPECT_EQ(storedName(*database, "renamed"), "Later");
  EXPECT_EQ(runCount(), 3);
  EXPECT_THAT(resumedLogs, IsEmpty());
}

TEST_P(LeftJobs, ADeletionThatWasNeverConfirmedSparesAPlayerWhoHasRacedSince) {
  leave({editOf("a", std::nullopt)});
  store(runOf("a", 4, wallClock()));
  start();
  EXPECT_EQ(runCount(), 1);
}

TEST_P(LeftJobs, AFileIsTakenOnlyOnceItsProcessHasEnded) {
  std::optional<WaitingFiles> first(std::in_place, folder.path(), hexOf(1));
  WaitingFiles second(folder.path(), hexOf(2));
  ASSERT_TRUE(first->replace({share(runBy("a"))}));
  EXPECT_THAT(second.adopt(), IsEmpty());
  first.reset();
  EXPECT_THAT(second.adopt(), SizeIs(1));
  EXPECT_THAT(second.adopt(), IsEmpty());
  EXPECT_THAT(WaitingFiles(folder.path(), hexOf(3)).adopt(), IsEmpty());
}

TEST_P(LeftJobs, ADamagedFileStaysAndHoldsUpNoOther) {
  leave({runBy("a")});
  const std::filesystem::path damaged = files().at(0);
  std::ofstream(damaged, std::ios::app) << '!';
  leave({runBy("b")});
  start();
  process.reset();
  EXPECT_THAT(rows(), ElementsAre("1 b 4"));
  EXPECT_THAT(files(), ElementsAre(damaged));
}

}  // namespace
}  // namespace arcade::server
