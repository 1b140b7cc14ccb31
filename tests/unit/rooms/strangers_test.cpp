// Nobody has power over a stranger, or gains by one who leaves.

#include <gmock/gmock.h>

#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using testing::IsEmpty;

class Strangers : public RoomFixture {
 protected:
  Visitor& quickMatch(std::string name) {
    Visitor& visitor = greet({std::move(name)});
    visitor.send(msg::Quick{"runner"});
    return visitor;
  }
};

TEST_F(Strangers, TheFirstInAPublicRoomHasNoToolsBeforeOrDuringARace) {
  Visitor& first = quickMatch("First");
  Visitor& rival = quickMatch("Rival");
  const auto expectNoPower = [&] {
    for (const ClientMessage& request : std::initializer_list<ClientMessage>{
             msg::Remove{rival.id()}, msg::ResetName{rival.id()}, msg::MakeHost{rival.id()},
             msg::Begin{}, msg::Lock{}, msg::HideCode{}, msg::StopRace{}, msg::AddBot{},
             msg::Configure{.size = 2}, msg::Cup{}})
      EXPECT_EQ(first.send(request), "room_public") << encode(request).bytes;
  };
  expectNoPower();
  makeReady({&first, &rival});
  runToTick(first, 5);
  expectNoPower();
  EXPECT_EQ(first.room().players.at(1).racer.name, "Rival");
}

TEST_F(Strangers, SomeoneAloneInAPublicRoomCanStillRaceBots) {
  Visitor& alone = quickMatch("Alone");
  EXPECT_EQ(alone.send(msg::AddBot{}), "");
  EXPECT_EQ(alone.send(msg::Begin{}), "");
  EXPECT_EQ(alone.send(msg::Remove{alone.room().players.at(1).racer.id}), "wrong_phase");
}

TEST_F(Strangers, WhoeverLeavesInTheCountdownComesLastAndGivesNobodyAWin) {
  // Nobody scores in this game without pressing.
  Visitor& stayer = create({"Stayer"}, {"flappy", Mode::Survival});
  Visitor& leaver = join(stayer, {"Leaver"});
  makeReady({&stayer, &leaver});
  leaver.send(msg::Leave{});
  runToPhase(stayer, Phase::Results);
  for (const auto& standing : stayer.last<msg::Results>().standings) {
    EXPECT_EQ(standing.score, 0);
    EXPECT_EQ(standing.place, standing.racer.id == stayer.id() ? 1 : 2);
  }
  EXPECT_EQ(stayer.room().players.at(0).wins, 0);
}

TEST_F(Strangers, AGroupOfARoomOnlyInvitesTheOthers) {
  Visitor& maker = create({"Maker"});
  const Visitor& other = join(maker, {"Other"});
  const Visitor& watcher = join(maker, {"Watcher"}, true);
  ASSERT_EQ(maker.send(msg::CreateGroup{.name = "Club", .withRoom = true}), "");
  ASSERT_EQ(server.groupEdits.size(), 1U);
  server::GroupEdit edit = server.groupEdits.front();
  EXPECT_EQ(edit.player.id, maker.id());
  edit.playersGroups = {edit.group};
  server.hub().groupEdited(edit, server.now());

  EXPECT_EQ(other.last<msg::GroupInvitation>().id, edit.group.id);
  EXPECT_THAT(other.all<msg::Groups>(), IsEmpty());
  EXPECT_THAT(watcher.all<msg::GroupInvitation>(), IsEmpty());
}

}  // namespace
}  // namespace arcade::test
