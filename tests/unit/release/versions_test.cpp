// The two versions of the runner's rally, beside the one of its classic modes.

#include <gmock/gmock.h>

#include "client/platform/desktop/pango_text.hpp"
#include "client/platform/desktop/typeface.hpp"
#include "client/view/games/game_art.hpp"
#include "common/protocol/http_bodies.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/runs.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/support/saved_bytes.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TwoVersions : public RoomFixture {
 protected:
  /// A whole run in a room, as it went to the store.
  server::FinishedRun race(Visitor& player) {
    makeReady({&player});
    runToPhase(player, Phase::Results);
    return server.runs().back();
  }

  void store(const server::FinishedRun& run) {
    auto transaction = database.write();
    server::storeRun(database, {run, server::WallTime()});
    transaction.commit();
  }

  std::vector<std::string> runsOn(const BoardId& board) {
    std::vector<std::string> ids;
    for (const BoardEntry& entry : server::readBoard(database, {board}).entries)
      ids.push_back(entry.replay);
    return ids;
  }

  /// As a server whose newest rules these were would have stored it.
  static server::FinishedRun runUnder(const GameInfo& rules) {
    const Replay run = pilotedRun({&rules, Mode::Rally, 5}, Skill::Hard);
    server::FinishedRun finished{.receipt = {hexOf(rules.rules), hexOf(2)},
                                 .name = "Old",
                                 .course = run.course,
                                 .score = run.score,
                                 .ticks = run.ticks,
                                 .outcome = run.outcome};
    InputLog log;
    for (const Input& input : run.inputs) log.append(input);
    finished.inputLog = log.bytes();
    return finished;
  }

  TemporaryFolder folder;
  server::Database database{folder.path()};
};

TEST_F(TwoVersions, ARoomPlaysTheNewestRulesOfItsMode) {
  Visitor& rally = create(asBinaryClient({"Red"}), {"runner", Mode::Rally});
  Visitor& survival = create({"Blue"}, {"runner", Mode::Survival});
  EXPECT_EQ(race(rally).course.game, &RunnerRally::kVersion2);
  EXPECT_EQ(race(survival).course.game, &Runner::kInfo);
  EXPECT_EQ(rally.room().rules, 2);
  EXPECT_EQ(survival.room().rules, 1);
  EXPECT_THAT(encodeGameList(),
              testing::AllOf(HasSubstr(R"("rules":1)"), HasSubstr(R"("rules":2)")));
}

TEST_F(TwoVersions, EachHasItsOwnBoardAndItsRunsReplayUnderIt) {
  Visitor& survival = create({"Blue"}, {"runner", Mode::Survival});
  const std::vector runs{runUnder(RunnerRally::kInfo), runUnder(RunnerRally::kVersion2),
                         race(survival)};
  for (const server::FinishedRun& run : runs) store(run);

  for (const server::FinishedRun& run : runs) {
    EXPECT_THAT(runsOn({run.course.game, run.course.mode}), ElementsAre(run.receipt.replayId));
    const Replay stored = orThrow(server::loadReplay(database, run.receipt.replayId));
    Replay replay = orThrow(parseVerifiedReplay(encodeReplay(stored)));
    EXPECT_EQ(replay.course, run.course);
    if (!replay.course.game->isRally()) continue;
    replay.course.game = findGame("runner", Mode::Rally, 3 - replay.course.game->rules);
    EXPECT_FALSE(verify(replay)) << "the other version gives another result";
  }
  const PlayerPage page = server::readPlayer(database, hexOf(2), 0).value();
  EXPECT_THAT(page.history, ElementsAre(testing::Field(&PlayerPage::History::rules, 1),
                                        testing::Field(&PlayerPage::History::rules, 2)));
}

TEST_F(TwoVersions, ARoomThatRacesAnOldGhostKeepsItsRulesWhenItIsSaved) {
  const Replay old = replayOf(runUnder(RunnerRally::kInfo));
  server::RoomState state{
      .choice = {{old.course.game, Mode::Rally}, server::GhostRun{old, orThrow(verify(old))}}};
  state.addBot(Skill::Easy);
  state.startRace(server::Start::WithEveryone, 1, {}, true, {});
  const SavedBytes bytes = bytesOf({state, server::RunLedger({hexOf(3), hexOf(4)})});
  const server::SavedRoom saved = server::parseSavedRoom(bytes.state, bytes.log).value();
  EXPECT_EQ(saved.state.race->terms().course, old.course);
  EXPECT_EQ(saved.state.describe(server::RoomClock({}), {}).rules, 1);
}

TEST(TwoVersionsDrawn, OnePainterDrawsEachWithItsOwnFinishLine) {
  client::PangoText systemText;
  client::Font font(client::builtInTypeface(), systemText);
  const auto vertices = [&font](const Lane& lane) {
    const Translator inEnglish;
    client::Canvas canvas(font, inEnglish);
    canvas.begin({560, 560});
    client::artOf(*lane.run().game)
        .paint(canvas, {{0, 0, 560, 560}, {.before = lane, .after = lane}});
    return canvas.mesh().vertices.size();
  };
  for (const GameInfo* rules : {&RunnerRally::kInfo, &RunnerRally::kVersion2}) {
    Lane lane({rules, Mode::Rally, 5});
    while (!lane.over()) {
      lane.step(lane.inputsBy({}));
      ASSERT_TRUE(lane.tick() % 30 != 0 || vertices(lane) > 0);
    }
    EXPECT_EQ(lane.run().outcome, Outcome::Finished);
    EXPECT_LT(lane.progress() - lane.finishLine(), px(10));
  }
}

}  // namespace
}  // namespace arcade::test
