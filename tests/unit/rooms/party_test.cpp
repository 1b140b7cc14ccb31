// The host's tools, the door of a locked room, the big screen and reactions.

#include <gmock/gmock.h>

#include "common/protocol/ids.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using Person = msg::Visitors::Person;

class Party : public RoomFixture {
 protected:
  Visitor& knockAs(std::string name) {
    Visitor& visitor = greet({std::move(name)});
    EXPECT_EQ(visitor.send(msg::Join{.code = host.room().code, .knock = true}), "");
    return visitor;
  }
  std::vector<Person> knocks() const { return host.last<msg::Visitors>().knocks; }

  Visitor& host = create({"Host"});
  Visitor& guest = join(host, {"Guest"});
};

TEST_F(Party, OnlyTheHostHasTheTools) {
  for (const ClientMessage& request : std::initializer_list<ClientMessage>{
           msg::MakeHost{guest.id()}, msg::ResetName{host.id()}, msg::StopRace{}, msg::HideCode{},
           msg::Admit{host.id()}, msg::Configure{.size = 3}, msg::SetTeam{guest.id()}})
    EXPECT_EQ(guest.send(request), "not_host") << encode(request).bytes;
}

TEST_F(Party, TheHostKeepsOrderInTheMiddleOfARace) {
  Visitor& rude = join(host, {"Rude"});
  makeReady({&host, &guest, &rude});
  runToTick(host, 5);
  EXPECT_EQ(host.send(msg::ResetName{guest.id()}), "");
  EXPECT_EQ(host.send(msg::Remove{rude.id()}), "");
  EXPECT_EQ(host.send(msg::Lock{}), "");
  EXPECT_EQ(host.send(msg::HideCode{}), "");
  EXPECT_EQ(host.send(msg::MakeHost{guest.id()}), "");
  EXPECT_EQ(guest.send(msg::StopRace{}), "");
  runToPhase(host, Phase::Results);

  EXPECT_TRUE(host.room().locked && host.room().codeHidden);
  for (const auto& standing : host.last<msg::Results>().standings) {
    EXPECT_EQ(standing.outcome, Outcome::Stopped);
    EXPECT_NE(standing.racer.name, "Guest");
  }
}

TEST_F(Party, AResetNameStaysAwayUntilItsOwnerPicksAnother) {
  host.send(msg::ResetName{guest.id()});
  Visitor& back = comeBack(guest);
  EXPECT_EQ(host.room().players[1].racer.name, plainNameOf(back.id()));
  back.send(msg::Rename{"Polite"});
  server.advance(1s);
  EXPECT_EQ(host.room().players[1].racer.name, "Polite");
}

TEST_F(Party, TheHostAloneSeesSpectatorsAndCanRemoveThem) {
  Visitor& watcher = join(host, {"Watcher"}, true);
  EXPECT_THAT(host.last<msg::Visitors>().spectators, ElementsAre(Person{watcher.id(), "Watcher"}));
  EXPECT_THAT(guest.all<msg::Visitors>(), IsEmpty());

  host.send(msg::MakeHost{guest.id()});
  EXPECT_THAT(guest.last<msg::Visitors>().spectators, SizeIs(1));
  guest.send(msg::Remove{watcher.id()});
  EXPECT_THAT(guest.last<msg::Visitors>().spectators, IsEmpty());
  EXPECT_EQ(watcher.send(msg::Join{host.room().code, true}), "removed");
}

TEST_F(Party, AHostWhoKnocksForASeatAndHangsUpIsSentNothingMore) {
  Visitor& screen = create({"Screen"}, bigScreenRoom());
  screen.send(msg::Lock{true});
  screen.send(msg::Join{.code = screen.room().code, .knock = true});
  ASSERT_EQ(screen.all<msg::Knocking>().size(), 1U);
  EXPECT_NO_THROW(screen.hangUp());
}

TEST_F(Party, ANewcomerKnocksAtALockedRoomAndTheHostAnswers) {
  host.send(msg::Lock{});
  EXPECT_EQ(greet({"Shy"}).send(msg::Join{host.room().code}), "room_locked");
  Visitor& late = knockAs("Late");
  Visitor& pest = knockAs("Pest");
  EXPECT_EQ(late.last<msg::Knocking>().code, host.room().code);
  EXPECT_THAT(late.all<msg::Room>(), IsEmpty());
  EXPECT_THAT(knocks(), ElementsAre(Person{late.id(), "Late"}, Person{pest.id(), "Pest"}));

  EXPECT_EQ(host.send(msg::Admit{late.id()}), "");
  EXPECT_EQ(host.send(msg::Admit{pest.id(), false}), "");
  EXPECT_THAT(late.room().players, SizeIs(3));
  EXPECT_EQ(pest.last<msg::Error>().code, ErrorCode::RoomLocked);
  EXPECT_THAT(knocks(), IsEmpty());
  EXPECT_EQ(host.send(msg::Admit{pest.id()}), "player_not_found");

  const msg::Join again{.code = host.room().code, .knock = true};
  EXPECT_EQ(pest.send(again), "removed");
  server.advance(limits::kKnockBar + 1s);
  EXPECT_EQ(pest.send(again), "");
}

TEST_F(Party, AKnockEndsWhenItsMakerGoesOrTheRoomOpensOrCloses) {
  host.send(msg::Lock{});
  knockAs("Gone").hangUp();
  EXPECT_EQ(knockAs("Bored").send(msg::Leave{}), "");
  knockAs("Elsewhere").send(msg::Create{"flappy"});
  Visitor& patient = knockAs("Patient");
  EXPECT_THAT(knocks(), SizeIs(1));
  host.send(msg::Lock{false});
  EXPECT_EQ(patient.room().code, host.room().code);

  host.send(msg::Lock{});
  const Visitor& last = knockAs("Last");
  for (Visitor* member : {&guest, &patient, &host}) member->send(msg::Leave{});
  server.advance(1s);
  EXPECT_EQ(last.last<msg::Error>().code, ErrorCode::RoomClosed);
}

TEST_F(Party, OnlySoManyCanWaitAtTheDoor) {
  host.send(msg::Lock{});
  for (std::size_t count = 0; count < limits::kMaxKnocks; ++count) knockAs("Fan");
  EXPECT_EQ(greet({"Fan"}).send(msg::Join{.code = host.room().code, .knock = true}), "room_locked");
}

TEST_F(Party, ConfigureChangesTheSizeAndBotsGiveWay) {
  for (int bot = 0; bot < 4; ++bot) host.send(msg::AddBot{});
  EXPECT_EQ(host.send(msg::Configure{.size = 1}), "room_full");
  EXPECT_EQ(host.send(msg::Configure{.size = limits::kMaxSeats + 1}), "bad_message");
  EXPECT_EQ(host.send(msg::Configure{.size = 3}), "");
  EXPECT_EQ(guest.room().size, 3);
  ASSERT_THAT(guest.room().players, SizeIs(3));
  EXPECT_EQ(guest.room().players.back().racer.seat, 2);
  EXPECT_EQ(host.send(msg::Configure{.game = "flappy", .size = 12}), "");
  EXPECT_EQ(guest.room().size, 12);
}

TEST_F(Party, ABigScreenHostsWithNoSeatAndKeepsItsRoomOpen) {
  Visitor& screen = create({"TV"}, bigScreenRoom());
  EXPECT_THAT(screen.room().players, IsEmpty());
  EXPECT_TRUE(screen.room().hasScreen);
  EXPECT_EQ(screen.send(msg::Begin{}), "not_seated");

  Visitor& phone = join(screen, {"Phone"});
  EXPECT_EQ(phone.room().host, screen.id());
  screen.send(msg::MakeHost{phone.id()});
  EXPECT_EQ(phone.room().host, phone.id());
  phone.send(msg::Leave{});
  server.advance(2 * limits::kHostSeatHold);
  EXPECT_EQ(screen.room().host, screen.id());
  EXPECT_THAT(join(screen, {"Next"}).room().players, SizeIs(1));
}

TEST_F(Party, ReactionsReachTheRoomButNotFromSomeoneRacing) {
  Visitor& watcher = join(host, {"Watcher"}, true);
  EXPECT_EQ(guest.send(msg::React{Reaction::Wow}), "");
  EXPECT_EQ(watcher.last<msg::Reacted>().name, "Guest");
  EXPECT_EQ(watcher.last<msg::Reacted>().reaction, Reaction::Wow);

  makeReady({&host, &guest});
  runToTick(host, 5);
  EXPECT_EQ(guest.send(msg::React{}), "wrong_phase");
  EXPECT_EQ(watcher.send(msg::React{}), "");
  playWell(host, 5);
  EXPECT_EQ(guest.send(msg::React{}), "") << "their run is over";
  EXPECT_THAT(host.all<msg::Reacted>(), SizeIs(3));
}

TEST_F(Party, ReactionsAreLimitedForEachPersonAndForTheRoom) {
  for (int count = 0; count < limits::kReactions.burst; ++count)
    EXPECT_EQ(guest.send(msg::React{}), "");
  EXPECT_EQ(guest.send(msg::React{}), "too_many_requests");
  for (int count = 0; count < 100; ++count) join(host, {"Fan"}, true).send(msg::React{});
  EXPECT_THAT(host.all<msg::Reacted>(), SizeIs(limits::kRoomReactions.burst));
  server.advance(limits::kReactions.interval);
  EXPECT_EQ(guest.send(msg::React{}), "");
}

}  // namespace
}  // namespace arcade::test
