#include <gmock/gmock.h>

#include "client/view/screens/coach/advice_text.hpp"
#include "client/view/screens/coach/coach_panel.hpp"
#include "common/text/isolate.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Where "Practise" leads in these tests.
struct Practising final : Screen {
  Practising(Replay ownRun, Tick fromTick, Replay betterRun)
      : own(std::move(ownRun)), from(fromTick), better(std::move(betterRun)) {}
  Phrase name() const override { return {"Practising"}; }
  void show(Page& /*page*/) override {}

  Replay own;
  Tick from;
  Replay better;
};

class PanelAlone final : public Screen {
 public:
  explicit PanelAlone(Replay run)
      : panel_(std::move(run),
               [](AppState& app, const Replay& own, Tick from, const Replay& better) {
                 app.open<Practising>(own, from, better);
               }) {}
  Phrase name() const override { return {"Panel"}; }
  void show(Page& page) override {
    panel_.think();
    panel_.show(page, {20, 60, 330, CoachPanel::kHeight});
  }

 private:
  CoachPanel panel_;
};

class CoachScreens : public AppFixture {
 protected:
  static Replay idleRun(Tick ticks) {
    return {.course = {findGame("runner", Mode::Rally), Mode::Rally, 1}, .ticks = ticks};
  }
  void finish(const Replay& run) {
    open();
    app->state().open<PanelAlone>(run);
    frame();
  }
  int secondShown() const { return control("Position").position; }
};

TEST_F(CoachScreens, NameTwoMomentsWithinASecond) {
  finish(idleRun(3000));
  EXPECT_THAT(namesOf(Role::Paragraph), ElementsAre("The coach is watching your run…"));
  wait(900ms);
  const auto isMoment = testing::AllOf(HasSubstr(" · "), HasSubstr("Saves"));
  EXPECT_THAT(namesOf(Role::Button), ElementsAre(isMoment, isMoment));
}

TEST_F(CoachScreens, SayWhenThereIsNothingToSay) {
  finish(idleRun(30));
  wait(900ms);
  EXPECT_THAT(namesOf(Role::Paragraph), ElementsAre("The coach found no faster line"));
  EXPECT_THAT(namesOf(Role::Button), testing::IsEmpty());
}

TEST_F(CoachScreens, LoopAMomentAndOfferPracticeFromJustBeforeIt) {
  finish(idleRun(3000));
  wait(900ms);
  act({Activated{"moment 1"}});
  ASSERT_EQ(app->screen(), "Coach");
  frameTime = 100ms;
  wait(1s);
  EXPECT_EQ(secondShown(), 1);
  for (int frames = 0; frames < 100 && secondShown() > 0; ++frames) frame();
  EXPECT_EQ(secondShown(), 0);

  click("Practise");
  ASSERT_EQ(app->screen(), "Practising");
  const auto& practice = dynamic_cast<const Practising&>(*app->state().navigator().shown());
  const LaneTimeline own = timelineOf(practice.own);
  const LaneTimeline better = timelineOf(practice.better);
  EXPECT_EQ(own.predict(practice.from).hash(), better.predict(practice.from).hash());
  EXPECT_GT(better.predict(practice.better.ticks).progress(),
            own.predict(practice.better.ticks).progress());
  app->state().navigator().goBack();
  frame();
  EXPECT_EQ(app->screen(), "Panel");
}

TEST(CoachWords, NameEachGamesOwnControl) {
  using Kind = coach::Tip::Kind;
  const auto wordsFor = [](std::string_view game, coach::Tip tip) {
    const Lane start({findGame(game, Mode::Rally), Mode::Rally});
    return withoutIsolates(english(tipText({.start = start, .tip = tip})));
  };
  const Input duck{1, InputKind::Move, -1};
  EXPECT_EQ(wordsFor("runner", {Kind::Move, {}, 3}), "Jump 50 ms later to clear this");
  EXPECT_EQ(wordsFor("swing", {Kind::Move, {}, -4}), "Let go 70 ms sooner to clear this");
  EXPECT_EQ(wordsFor("flappy", {Kind::Drop, duck}), "Do not press Dive here");
  EXPECT_EQ(wordsFor("runner", {Kind::Add, {1, InputKind::Move, 1}}), "Boost here to clear this");
  EXPECT_EQ(wordsFor("shooter", {Kind::Steer, {}, -40}), "Steer further left to clear this");
}

}  // namespace
}  // namespace arcade::test
