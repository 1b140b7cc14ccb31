// Nothing may flash more than three times a second.

#include <functional>
#include <iostream>

#include <gtest/gtest.h>

#include "tests/flashes/flash_meter.hpp"
#include "tests/frames/staged_race.hpp"
#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

using namespace client;

constexpr Vec kDesktopPx{1280, 720};
constexpr Vec kPhonePx{390, 844};

class Strobe : public testing::Test {
 protected:
  /// The worst that the meter says in 1.5 s of a box over a background.
  FlashMeter::Reading readingOf(Vec sizePx, Paint background,
                                const std::function<Color(Tick)>& colorAt) {
    FlashMeter meter;
    FlashMeter::Reading worst;
    for (Tick tick = 0; tick < 3 * kTicksPerSecond / 2; ++tick) {
      canvas_.begin(kDesktopPx);
      canvas_.fill({0, 0, kDesktopPx.x, kDesktopPx.y}, background);
      if (const Color color = colorAt(tick); color.a > 0)
        canvas_.box(around(kDesktopPx * 0.5F, sizePx.x, sizePx.y), color, 4);
      const FlashMeter::Reading reading = meter.watch(canvas_.mesh());
      worst = {std::max(worst.generalShare, reading.generalShare),
               std::max(worst.redShare, reading.redShare),
               std::max(worst.blinking, reading.blinking)};
    }
    return worst;
  }
  FlashMeter::Reading readingOf(int flashesPerSecond, Vec sizePx, Color lit,
                                Color background = {}) {
    return readingOf(sizePx, background, [=](Tick tick) {
      return lit.alpha(2 * flashesPerSecond * tick / kTicksPerSecond % 2 == 0 ? 1 : 0);
    });
  }

 private:
  PangoText systemText_;
  Font font_{builtInTypeface(), systemText_};
  Translator translator_;
  Canvas canvas_{font_, translator_};
};

TEST_F(Strobe, FailsFromFourFlashesASecond) {
  EXPECT_EQ(readingOf(3, kDesktopPx, palette::kWhite).generalShare, 0);
  for (const int rate : {4, 10, 30})
    EXPECT_EQ(readingOf(rate, kDesktopPx, palette::kWhite).generalShare, 1) << rate;
}

TEST_F(Strobe, FailsWhenItFillsOverAQuarterOfAField) {
  EXPECT_GT(readingOf(5, kDesktopPx * 0.22F, palette::kWhite).generalShare,
            FlashMeter::kAllowedShare);
  EXPECT_LT(readingOf(5, kDesktopPx * 0.12F, palette::kWhite).generalShare,
            FlashMeter::kAllowedShare);
}

TEST_F(Strobe, FailsWhenItSwellsSmoothlyOverASky) {
  const auto swell = [](Tick tick) {
    return palette::kWhite.alpha(
        0.3F + 0.3F * std::sin(2 * kPi * 4 * static_cast<float>(tick) / kTicksPerSecond));
  };
  EXPECT_GT(readingOf(kDesktopPx, {palette::kNight, palette::kMuted}, swell).generalShare,
            FlashMeter::kAllowedShare);
}

TEST_F(Strobe, FailsInRedThoughItsLuminanceHardlyChanges) {
  const FlashMeter::Reading reading = readingOf(5, kDesktopPx, rgb(0xFF0000), rgb(0x7F7F7F));
  EXPECT_EQ(reading.generalShare, 0);
  EXPECT_EQ(reading.redShare, 1);
}

TEST_F(Strobe, IsFoundThoughItIsSmall) {
  EXPECT_NE(readingOf(4, {6, 6}, palette::kGold).blinking, "");
  EXPECT_EQ(readingOf(3, {6, 6}, palette::kGold).blinking, "");
}

void expectNoFlashes(const StagedRace::Plan& plan) {
  constexpr Tick kMarginTicks = 2 * kTicksPerSecond;
  constexpr Tick kLongestTicks = 90 * kTicksPerSecond;
  StagedRace race(plan);
  FlashMeter meter;
  float worstShare = 0;
  const Tick lastTick = std::min(race.endTick(), kLongestTicks) + kMarginTicks;
  for (Tick tick = -kMarginTicks; tick < lastTick; ++tick) {
    const FlashMeter::Reading reading = meter.watch(race.frameAt(tick));
    worstShare = std::max({worstShare, reading.generalShare, reading.redShare});
    ASSERT_LE(reading.generalShare, FlashMeter::kAllowedShare) << "on tick " << tick;
    ASSERT_LE(reading.redShare, FlashMeter::kAllowedShare) << "on tick " << tick;
    ASSERT_EQ(reading.blinking, "") << "on tick " << tick;
  }
  std::cout << "The worst field flashes over " << std::lround(100 * worstShare)
            << "% of its area\n";
}

class PilotedRace : public testing::TestWithParam<Course> {};

TEST_P(PilotedRace, DoesNotFlash) {
  // Two modes share each painter, so that it is seen on both screens.
  const Course& course = GetParam();
  const bool onPhone = infoOf(course.mode).hasFinishLine;
  expectNoFlashes({.course = course,
                   .skill = Skill::Medium,
                   .rivals = 1,
                   .sizePx = onPhone ? kPhonePx : kDesktopPx,
                   .touch = onPhone});
}

INSTANTIATE_TEST_SUITE_P(EveryGame, PilotedRace, testing::ValuesIn(everyCourse()),
                         [](const auto& course) { return labelOf(course.param); });

}  // namespace
}  // namespace arcade::test
