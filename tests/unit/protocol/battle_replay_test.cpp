#include <gmock/gmock.h>

#include "common/protocol/replay.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;

/// A run of someone who never presses anything.
std::string idleBattleWith(std::initializer_list<Input> inputs) {
  Replay replay{.course = {findGame("runner", Mode::Battle), Mode::Battle, 1}, .inputs = inputs};
  const Run end = timelineOf(replay).predict(kMaxRunTicks).run();
  replay.score = end.score;
  replay.ticks = end.tick;
  replay.outcome = end.outcome;
  return encodeReplay(replay);
}

TEST(BattleReplay, ListsWhatTheServerWroteAndNeedsItToVerify) {
  const std::string text = idleBattleWith({{20, InputKind::SpeedUp, 1},
                                           {450, InputKind::Move, 0},
                                           battle::Attack{450, 2, 210}.asInput()});
  EXPECT_THAT(text, HasSubstr(R"("format":2)"));
  EXPECT_THAT(
      text,
      HasSubstr(
          R"("attacks":[{"tick":450,"kind":"gale","earned":210}],"speed_ups":[{"tick":20,"level":1}],"inputs":[{"tick":450,"move":0}]})"));
  EXPECT_EQ(encodeReplay(orThrow(parseVerifiedReplay(text))), text);

  const auto problemWith = [&text](std::string_view from, std::string_view to) {
    std::string changed = text;
    const auto replay = parseVerifiedReplay(changed.replace(changed.find(from), from.size(), to));
    return replay ? "" : replay.problem().message;
  };
  EXPECT_THAT(problemWith(R"({"tick":450,"kind":"gale","earned":210})", ""), HasSubstr("claims"));
  EXPECT_THAT(problemWith(R"({"tick":20,"level":1})", ""), HasSubstr("claims"));
  EXPECT_THAT(problemWith("gale", "mist"), HasSubstr("of a kind that this game does not have"));
  EXPECT_THAT(problemWith(":210", ":331"), HasSubstr("earned 120 to 1000 ticks before"));
  EXPECT_THAT(problemWith(":210", ":-2147483648"), HasSubstr("earned 120 to 1000 ticks before"));
  EXPECT_THAT(problemWith(R"(450,"kind")", R"(99999,"kind")"), HasSubstr("after the end"));
  EXPECT_THAT(problemWith(R"("level":1)", R"("level":5)"), HasSubstr("level"));
  EXPECT_THAT(problemWith(R"("attacks")", R"("other")"), HasSubstr("attacks"));
  EXPECT_THAT(problemWith(R"("format":2)", R"("format":1)"), HasSubstr("must have format 2"));
  EXPECT_THAT(problemWith("battle", "rally"), HasSubstr("any other format 1"));
}

}  // namespace
}  // namespace arcade::test
