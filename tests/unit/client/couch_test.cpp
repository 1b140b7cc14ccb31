// Several players at the big screen's own machine.

#include "tests/unit/client/couch_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class OnTheCouch : public CouchFixture {
 protected:
  using enum PadButton;

  /// Fewer frames cover the same time.
  void hurry() { frameTime = 100ms; }
  static msg::Create screenFor(const char* game, Mode mode) {
    msg::Create create = bigScreenRoom();
    create.game = game;
    create.mode = mode;
    return create;
  }
};

TEST(KeyClusters, ShareNoKeyWithEachOtherOrWithTheMenus) {
  std::set<std::string_view> seen;
  for (const KeyCluster& it : kKeyClusters) {
    for (const std::string_view key : {it.button, it.boost, it.up, it.down, it.left, it.right}) {
      EXPECT_TRUE(seen.insert(key).second) << key;
      EXPECT_EQ(pressOf({std::string(key)}).command, Command::None) << key;
    }
  }
}

TEST(KeyClusters, HaveTheLabelsOfTheRealLayout) {
  EXPECT_EQ(KeyLabels([](const std::string& at) { return at == "KeyQ" ? "A" : ""; }).at("KeyQ"),
            "A");
  KeyLabels untold({});
  EXPECT_EQ(untold.at("KeyV"), "V");
  untold.learnFrom({.events = {KeyPress{.key = {"KeyK", "K"}, .position = "KeyV"}}});
  EXPECT_EQ(untold.at("KeyV"), "K");
}

TEST(CouchRecords, ThatAreDamagedAreAsGoodAsNone) {
  const std::vector<CouchRecord> records{
      {.padIndex = 2, .padModel = 0xFFFF'FFFF, .server = "s", .token = "t", .assist = Assist::Full},
      {.cluster = 3, .server = "s", .name = "Zoë", .room = "K7MQ2"}};
  EXPECT_EQ(parseCouch(encodeCouch(records)), records);
  for (const char* text : {"", "[", R"({"players":3})", R"({"players":[{"server":"s","keys":4}]})"})
    EXPECT_THAT(parseCouch(text), IsEmpty()) << text;
}

TEST_F(OnTheCouch, FourJoinWithAPressEachAndAFifthIsToldWhyNot) {
  openScreen();
  EXPECT_THAT(namesOf(Role::Paragraph),
              Contains(HasSubstr("gamepad, or one of these keys: V · N")));
  std::set<std::string> names;
  for (const PlayerId& id :
       {joinWithGamepad(0), joinWithKey("KeyV"), joinWithGamepad(3), joinWithKey("Numpad0")}) {
    names.insert(seat(id).racer.name);
    EXPECT_FALSE(seat(id).ready);
  }
  EXPECT_THAT(names, SizeIs(4));
  EXPECT_FALSE(platform.fullScreen) << "that button had the focus";
  EXPECT_EQ(room().phase, Phase::Lobby);
  EXPECT_TRUE(session().hosting());

  tapKeys({"KeyN"});
  EXPECT_THAT(room().players, SizeIs(4));
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("Four can play")));
}

TEST_F(OnTheCouch, TheButtonThatOpenedTheScreenJoinsNobody) {
  open({.muted = true});
  plug(0);
  click("Change game*");
  act({Focused{"Games night on a TV"}});
  hold(0, A);
  wait(1s);
  ASSERT_TRUE(app->state().isBigScreen());
  EXPECT_THAT(room().players, IsEmpty());
}

TEST_F(OnTheCouch, APlayersOwnDeviceStillTakesTheFirstGamepad) {
  open({.name = "Red"}, msg::Create{"runner"});
  plug(2);
  tap(2, {A});
  waitFor(Screen::Race);
  EXPECT_THAT(room().players, SizeIs(1));
}

TEST_F(OnTheCouch, EachPressMovesOnlyItsOwnLaneAndOnTheNextFrame) {
  openScreen(screenFor("runner", Mode::Rally));
  joinWithGamepad(0);
  joinWithGamepad(1);
  joinWithKey("KeyN");
  tap(0, {A});
  tap(1, {A});
  EXPECT_EQ(room().phase, Phase::Lobby);
  tapKeys({"KeyN"});
  waitForTickZero();

  frameTime = 17ms;
  const auto heightOf = [this](int player) { return ownLane(player).present().position().y; };
  const Milli ground = heightOf(0);
  path.stall(200ms);
  hold(1, A);
  frame({keyAt("KeyI")});
  EXPECT_EQ(heightOf(0), ground);
  EXPECT_NE(heightOf(1), ground);
  frame();
  EXPECT_NE(heightOf(2), ground);
  wait(1s);
  for (const int player : {1, 2}) {
    EXPECT_EQ(ownLane(player).unansweredCount(), 0);
    EXPECT_EQ(ownLane(player).corrections(), 0);
  }
}

TEST_F(OnTheCouch, KeysAndGamepadsSteerApart) {
  openScreen(screenFor("shooter", Mode::Battle));
  joinWithGamepad(0);
  joinWithKey("KeyV");
  tap(0, {A});
  tapKeys({"KeyV"});
  waitForTickZero();
  const Milli middle = ownLane(0).present().position().x;
  held.gamepads[0].stick.x = -1;
  held.positionsHeld = {"KeyH"};
  wait(300ms);
  EXPECT_LT(ownLane(0).present().position().x, middle);
  EXPECT_GT(ownLane(1).present().position().x, middle);
}

TEST_F(OnTheCouch, PressesLeftOverFromARaceDoNotStartTheNext) {
  openScreen();
  const PlayerId id = joinWithGamepad(0);
  tap(0, {A});
  waitForTickZero();
  waitUntil([this] { return session().results().has_value(); });
  while (card(0).empty()) tap(0, {A});
  tap(0, {A, A, A});
  EXPECT_FALSE(seat(id).ready);
  EXPECT_EQ(room().phase, Phase::Results);
}

TEST_F(OnTheCouch, AGamepadChoosesAnAssistSpellsANameAndLeaves) {
  openScreen(screenFor("runner", Mode::Rally));
  const PlayerId id = joinWithGamepad(0);
  tap(0, {Down, Right});
  EXPECT_EQ(seat(id).racer.assist, Assist::Light);
  tap(0, {Down, A, Down, Right, Right, Left, Up, A});
  wait(300ms);
  EXPECT_EQ(seat(id).racer.name, "B9");

  tap(0, {Down, Down, Down, A});
  EXPECT_THAT(room().players, IsEmpty());
  EXPECT_EQ(joinWithGamepad(0), id);
  EXPECT_EQ(seat(id).racer.name, "B9");
  EXPECT_EQ(seat(id).racer.assist, Assist::Light);
}

TEST_F(OnTheCouch, ANameIsTypedWithKeysThatWouldOtherwisePlayOrJoin) {
  openScreen();
  const PlayerId id = joinWithKey("KeyV");
  tapKeys({"KeyG", "KeyG", "KeyV"});
  act({keyAt("KeyV"), Typed{"V"}, keyAt("KeyN"), Typed{"nä"}});
  press(Command::Confirm);
  EXPECT_EQ(seat(id).racer.name, "Vnä");
  EXPECT_FALSE(seat(id).ready);
  EXPECT_THAT(room().players, SizeIs(1));
}

TEST_F(OnTheCouch, AReloadGivesBackTheSeatsAndTheCupsPoints) {
  openScreen();
  const PlayerId pad = joinWithGamepad(1);
  const PlayerId keys = joinWithKey("KeyQ");
  session().request(shortCup(2));
  session().request(msg::Begin{});
  hurry();
  waitUntil([this] { return room().cup && room().cup->racesRun == 1; });
  const auto table = room().cup->table;
  ASSERT_GT(table.at(0).points, 0);

  reload();
  EXPECT_TRUE(seat(pad).connected && seat(keys).connected);
  EXPECT_EQ(room().cup->table, table);
  EXPECT_TRUE(session().hosting());
  EXPECT_THAT(card(0), HasSubstr("unplugged"));
  EXPECT_EQ(joinWithGamepad(0), keys) << "there is no newcomer";
  EXPECT_FALSE(seat(pad).ready) << "that press only made the gamepad known";
  tap(0, {A});
  EXPECT_TRUE(seat(pad).ready);
}

TEST_F(OnTheCouch, ABreakThatOutlastsTheSeatsEndsWithEveryoneSeatedAgain) {
  openScreen();
  const PlayerId id = joinWithGamepad(0);
  frameTime = 500ms;
  path.cut(limits::kSeatHold + 5s, false);
  wait(limits::kSeatHold + 15s);
  EXPECT_TRUE(seat(id).connected);
  EXPECT_THAT(platform.warnings, IsEmpty());
}

TEST_F(OnTheCouch, TheyGoWhenTheScreenDoes) {
  Visitor& host = create({"Host"});
  open({}, msg::Join{.code = host.room().code, .watch = true, .screen = true});
  joinWithKey("KeyV");
  EXPECT_THAT(host.room().players, SizeIs(2));
  click("Leave");
  EXPECT_THAT(host.room().players, SizeIs(1));
}

TEST_F(OnTheCouch, UnpluggedGamepadsGetTheirOwnSeatsBackUnderOtherIndices) {
  openScreen();
  const PlayerId first = joinWithGamepad(0, 7);
  const PlayerId second = joinWithGamepad(1, 9);
  unplug(0);
  unplug(1);
  wait(3s);
  EXPECT_THAT(card(1), HasSubstr("Gamepad unplugged"));
  EXPECT_EQ(room().phase, Phase::Lobby) << "nobody is waiting for them";

  plug(0, 9);
  wait(500ms);
  EXPECT_THAT(card(0), HasSubstr("unplugged"));
  plug(5, 11);
  wait(500ms);
  tap(0, {A});
  EXPECT_TRUE(seat(second).ready);
  EXPECT_FALSE(seat(first).ready);
  tap(5, {A});
  EXPECT_EQ(room().phase, Phase::Countdown);
  EXPECT_THAT(room().players, SizeIs(2));
}

TEST_F(OnTheCouch, AnUnpluggedGamepadHoldsUpNeitherTheStartNorTheEnd) {
  openScreen(screenFor("swing", Mode::Rally));
  const PlayerId id = joinWithGamepad(0);
  const int number = seat(id).racer.seat;
  Visitor& other = phone();
  unplug(0);
  other.send(msg::Ready{true});
  waitForTickZero();
  EXPECT_TRUE(couch().seated().at(0).unplugged);
  wait(1s);
  // The quickest way for a run to end.
  other.send(msg::Join{.code = room().code, .watch = true});
  waitUntil([this] { return session().results().has_value(); }, 3s);
  wait(500ms);
  EXPECT_EQ(seat(id).racer.seat, number);
}

TEST_F(OnTheCouch, TheHostsRoleGoesToAPhoneOrTheScreenAndNeverStaysOnTheCouch) {
  openScreen();
  const PlayerId id = joinWithGamepad(0);
  Visitor& host = phone();
  EXPECT_EQ(room().host, host.id());

  host.hangUp();
  wait(500ms);
  EXPECT_TRUE(session().hosting());
  Visitor& back = comeBack(host);
  wait(500ms);
  EXPECT_EQ(room().host, back.id());

  back.send(msg::MakeHost{id});
  wait(1500ms);
  EXPECT_TRUE(session().hosting());
}

TEST_F(OnTheCouch, ALockedRoomLetsThemInAtOnceOnlyIfTheScreenHosts) {
  openScreen();
  session().request(msg::Lock{true});
  const PlayerId first = joinWithKey("KeyV");
  EXPECT_TRUE(seat(first).connected);

  session().request(msg::Lock{false});
  wait(100ms);
  Visitor& host = phone();
  host.send(msg::Lock{true});
  tapKeys({"KeyN"});
  EXPECT_THAT(card(1), HasSubstr("Knocking"));
  host.send(msg::Admit{host.last<msg::Visitors>().knocks.at(0).id, true});
  wait(300ms);
  EXPECT_THAT(couch().seated(), SizeIs(2));

  host.send(msg::Remove{first});
  wait(3s);
  EXPECT_THAT(couch().seated(), SizeIs(1));
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("removed")));
  EXPECT_THAT(host.last<msg::Visitors>().knocks, IsEmpty());
}

TEST_F(OnTheCouch, AFullRoomSaysSoOnce) {
  msg::Create create = bigScreenRoom();
  create.size = 1;
  openScreen(create);
  joinWithKey("KeyV");
  tapKeys({"KeyN"});
  wait(3s);
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("Every seat in this room is taken")));
  EXPECT_THAT(card(1), IsEmpty());
}

TEST_F(OnTheCouch, LeftAndRightChooseAndTheButtonVotes) {
  openScreen();
  const PlayerId pad = joinWithGamepad(0);
  joinWithKey("KeyV");
  session().request(msg::Begin{});
  waitUntil([this] { return room().ballot && !card(0).empty(); });
  wait(600ms);
  EXPECT_THAT(card(0), HasSubstr("Play again"));
  tap(0, {Right, A});
  EXPECT_THAT(room().ballot->votes, ElementsAre(IsEmpty(), ElementsAre(pad), IsEmpty()));
  EXPECT_TRUE(seat(pad).ready);
  tap(0, {Right, A});
  tapKeys({"KeyF", "KeyV"});
  ASSERT_TRUE(session().midBuildOff());
  EXPECT_THAT(room().buildOff->builders, SizeIs(2));
  EXPECT_FALSE(seat(pad).ready) << "that would skip their turn";
}

TEST_F(OnTheCouch, AGamepadAloneStartsACup) {
  openScreen();
  joinWithGamepad(0);
  tap(0, {Start});
  for (const char* name : {"Change game*", "Cup", "Start a cup"}) chooseWithGamepad(0, name);
  ASSERT_TRUE(session().midCup());
  tap(0, {Start, A});
  EXPECT_EQ(room().phase, Phase::Countdown);
}

TEST_F(OnTheCouch, AGamepadAloneStartsABuildOffAndPlacesAPieceFarDownTheCourse) {
  openScreen();
  const PlayerId id = joinWithGamepad(0);
  tap(0, {Start});
  for (const char* name : {"Change game*", "Build-off", "Start a build-off"})
    chooseWithGamepad(0, name);
  const auto hand = [this] { return couch().seated().at(0).session->hand(); };
  waitUntil([&] { return !hand().empty(); });
  const std::string second = hand()[1];
  wait(200ms);
  tap(0, {Right, A});
  ASSERT_THAT(couch().heldPieces(), SizeIs(1));
  const auto heldAt = [this] { return couch().heldPieces().at(0).second; };
  EXPECT_EQ(heldAt().piece, second);

  const int from = heldAt().x;
  hold(0, Right);
  wait(1500ms);
  hold(0, Right, false);
  EXPECT_GT(heldAt().x, from + 25);
  wait(300ms);
  ASSERT_THAT(session().building().hovering, SizeIs(1));
  const Placement wanted = heldAt();
  EXPECT_EQ(session().building().hovering[0].at, wanted);

  tap(0, {A});
  waitUntil([this] { return !room().buildOff->pieces.empty(); }, 3s);
  EXPECT_EQ(room().buildOff->pieces[0].at, wanted);
  EXPECT_EQ(room().buildOff->pieces[0].owner, id);
  EXPECT_THAT(card(0), HasSubstr("Your piece is placed"));
  session().request(msg::Hold{true});
  wait(200ms);
  reload();
  plug(0);
  waitUntil([this] { return card(0).find("Your piece is placed") != std::string::npos; }, 2s);
  session().request(msg::Hold{false});
  waitUntil([this] { return session().midRace(); }, 5s);
}

TEST_F(OnTheCouch, APressAtTheLastOutcomeStartsNoRaceOverThePodium) {
  openScreen();
  const PlayerId id = joinWithGamepad(0);
  session().request(msg::BuildOff{"runner", 1});
  session().request(msg::Begin{});
  skipTo("Big screen race");
  skipTo("Points");
  wait(600ms);
  tap(0, {A});
  EXPECT_FALSE(seat(id).ready);
  EXPECT_THAT(card(0), HasSubstr("point"));
  skipTo("Podium");
  tap(0, {A});
  EXPECT_TRUE(session().midRace());
}

TEST_F(OnTheCouch, KeysPutAPieceBackAndNobodyWaitsForAnUnpluggedBuilder) {
  openScreen();
  joinWithKey("KeyV");
  joinWithGamepad(0);
  unplug(0);
  session().request(msg::BuildOff{"runner"});
  wait(500ms);
  tapKeys({"KeyV"});
  EXPECT_THAT(couch().heldPieces(), SizeIs(1));
  tapKeys({"KeyB"});
  EXPECT_THAT(couch().heldPieces(), IsEmpty());
  tapKeys({"KeyV", "KeyV"});
  waitUntil([this] { return session().midRace(); }, 5s);
  EXPECT_THAT(room().buildOff->pieces, SizeIs(1));
  EXPECT_THAT(race().start().lanes, SizeIs(2));
}

class CouchBehindAPassword : public CouchFixture {
 protected:
  CouchBehindAPassword() : CouchFixture({.password = "open sesame"}) {}
};

TEST_F(CouchBehindAPassword, UsesTheOneThatTheScreenWasGiven) {
  openScreen();
  act({Typed{"open sesame"}});
  press(Command::Confirm);
  EXPECT_TRUE(seat(joinWithKey("KeyV")).connected);
}

}  // namespace
}  // namespace arcade::test
