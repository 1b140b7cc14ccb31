#include "tests/support/room_fixture.hpp"

#include "client/core/room_view.hpp"

namespace arcade::test {

Visitor::Visitor(FakeServer& server)
    : server_(&server),
      connection_(server.connect({.received = [this](const Frame& frame) { take(frame); },
                                  .closed = [this] { closed_ = true; }})) {}

void Visitor::take(const Frame& frame) {
  if (frame.binary && kindOf(frame.bytes) == FrameKind::Status) {
    msg::Room changed = room();
    if (wins_) std::exchange(wins_, {})->applyTo(changed);
    if (ballot_) std::exchange(ballot_, {})->applyTo(changed);
    orThrow(parseRoomStatus(frame.bytes)).applyTo(changed);
    messages_.emplace_back(std::move(changed));
  } else if (frame.binary && kindOf(frame.bytes) == FrameKind::Wins) {
    wins_ = orThrow(parseRoomWins(frame.bytes));
  } else if (frame.binary && kindOf(frame.bytes) == FrameKind::Ballot) {
    ballot_ = orThrow(parseRoomBallot(frame.bytes));
  } else if (frame.binary) {
    updates_.push_back(*parseUpdate(frame.bytes, Lane(course()), last<msg::Start>().lanes));
  } else if (frame.bytes.starts_with(R"({"type":"state")")) {
    states_.push_back(frame.bytes);
  } else {
    messages_.push_back(*parseServerMessage(frame.bytes));
  }
}

std::string Visitor::send(const Frame& frame) {
  const std::size_t errorsBefore = all<msg::Error>().size();
  server_->receive(connection_, frame);
  return all<msg::Error>().size() > errorsBefore ? std::string(nameOf(last<msg::Error>().code))
                                                 : "";
}

std::optional<Tick> Visitor::press(Tick tick, std::optional<RaceId> race) {
  const std::size_t acksBefore = all<msg::Ack>().size();
  send(msg::Play{.tick = tick, .action = true, .race = race});
  return all<msg::Ack>().size() > acksBefore ? last<msg::Ack>().counted : std::nullopt;
}

Course Visitor::course() const { return orThrow(client::courseToRace(last<msg::Start>())); }

Visitor& RoomFixture::greet(const msg::Hello& hello) {
  Visitor& visitor = connect();
  EXPECT_EQ(visitor.send(hello), "");
  return visitor;
}

Visitor& RoomFixture::comeBack(const Visitor& old, bool binary) {
  const auto welcome = old.last<msg::Welcome>();
  const msg::Hello hello{.name = welcome.name, .token = welcome.token};
  return greet(binary ? asBinaryClient(hello) : hello);
}

Visitor& RoomFixture::create(const msg::Hello& hello, const msg::Create& room) {
  Visitor& visitor = greet(hello);
  EXPECT_EQ(visitor.send(room), "");
  return visitor;
}

Visitor& RoomFixture::join(const Visitor& member, const msg::Hello& hello, bool watch) {
  Visitor& visitor = greet(hello);
  EXPECT_EQ(visitor.send(msg::Join{member.room().code, watch}), "");
  return visitor;
}

void RoomFixture::makeReady(std::initializer_list<Visitor*> players) {
  for (Visitor* player : players) EXPECT_EQ(player->send(msg::Ready{true}), "");
}

Tick RoomFixture::clockOf(const Visitor& member) const {
  return tickAfter(server.now() - std::chrono::milliseconds(member.last<msg::Start>().startsAtMs));
}

void RoomFixture::runToTick(const Visitor& member, Tick tick) {
  while (clockOf(member) < tick) server.tick();
}

void RoomFixture::runToPhase(const Visitor& member, Phase phase) {
  for (Tick waited = 0; member.room().phase != phase; ++waited) {
    if (waited > 2 * kMaxRunTicks) throw std::runtime_error("the phase never came");
    server.tick();
  }
}

std::vector<Input> RoomFixture::playWell(Visitor& player, std::size_t jumps) {
  std::vector<Input> presses;
  for (Lane lane(player.course()); presses.size() < jumps && !lane.over();) {
    const std::vector<Input> inputs = lane.inputsBy({});
    lane.step(inputs);
    for (const Input& press : inputs) {
      runToTick(player, press.tick);
      EXPECT_EQ(player.press(press.tick), press.tick);
      presses.push_back(press);
    }
  }
  return presses;
}

void RoomFixture::playInputs(Visitor& player, std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    runToTick(player, input.tick);
    msg::Play play{.tick = input.tick, .action = input.isPress()};
    if (input.kind == InputKind::Move) play.move = input.value;
    if (input.kind == InputKind::Aim) play.aim = input.value;
    player.send(play);
  }
}

Replay RoomFixture::storedRunOf(const Visitor& player) const {
  for (const auto& run : std::views::reverse(server.runs())) {
    if (run.receipt.player == player.id()) return replayOf(run);
  }
  throw std::runtime_error("no run of this player was stored");
}

}  // namespace arcade::test
