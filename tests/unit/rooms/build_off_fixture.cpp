#include "tests/unit/rooms/build_off_fixture.hpp"

#include "common/sim/overloaded.hpp"

namespace arcade::test {
namespace {

Placement firstFit(const build_off::GrowingCourse& course, const build_off::Piece& piece, int x) {
  for (; x < course.buildable().end; ++x) {
    const Placement at = course.landingOf(piece, {x * Place::kTile, 0});
    if (!course.misfitOf(at)) return at;
  }
  throw std::runtime_error("the piece fits nowhere");
}

}  // namespace

build_off::GrowingCourse grownCourseOf(const LiveBuildOff& live) {
  return {orThrow(parseCourseFile(live.text)), live.pieces};
}

void BuildOffFixture::useQuickSolver(FakeServer& node) {
  namespace job = server::job;
  node.performJob = [this](const server::Job& asked) {
    jobs.push_back(asked);
    server::JobAnswer answer{asked.roomCode, asked.ticket};
    const Overloaded solve{[&](const job::Prove& prove) {
                             job::Proof proof{prove.piece};
                             if (leavesWay) proof.way = {{{7}}, kTicksPerSecond};
                             answer.result = proof;
                           },
                           [&](const job::Ponder& ponder) {
                             const auto trap =
                                 std::ranges::find_if(ponder.hand, &build_off::Piece::hurts);
                             answer.result = job::Wishes{{firstFit(ponder.course, **trap, 40)}};
                           },
                           [&](const job::Drive& drive) {
                             answer.result = job::Driven{drive.lane, {{100 + drive.lane}}};
                           },
                           [&](const job::Score& /*score*/) { answer = server::perform(asked); }};
    std::visit(solve, asked.task);
    return answer;
  };
}

void BuildOffFixture::begin(int rounds, int teams) {
  ASSERT_EQ(red.send(msg::BuildOff{"runner", rounds, teams}), "");
  server.advance(timeOfTick(3));
}

std::int64_t BuildOffFixture::secondsLeft() const {
  return (red.room().autoStartAtMs.value() - toMillis(server.now()) + 500) / 1000;
}

Placement BuildOffFixture::spotFor(const Visitor& builder, int fromColumn) {
  const build_off::GrowingCourse course = grownCourseOf(liveOf(builder));
  for (const std::string& id : builder.last<msg::Hand>().pieces) {
    const build_off::Piece& piece = *build_off::findPiece(*course.course().game, id);
    if (piece.hurts()) return firstFit(course, piece, fromColumn);
  }
  throw std::runtime_error("the hand has no trap");
}

Placement BuildOffFixture::place(Visitor& builder, int fromColumn) {
  Placement at = spotFor(builder, fromColumn);
  EXPECT_EQ(builder.send(msg::Place{at}), "");
  server.tick();
  return at;
}

void BuildOffFixture::race() {
  ASSERT_TRUE(live().building);
  ASSERT_EQ(red.send(msg::Begin{}), "");
  runToPhase(red, Phase::Results);
}

void BuildOffFixture::playToEnd() {
  for (int round = 0; !live().over && round < build_off::kMostRounds; ++round) {
    if (!live().building) red.send(msg::Begin{});
    server.tick();
    race();
  }
  ASSERT_TRUE(live().over);
}

}  // namespace arcade::test
