#include <numeric>
#include <set>

#include "client/view/games/rally/rally_art.hpp"
#include "client/view/state/jukebox.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;

std::size_t symbolsIn(std::string_view part) { return part.size() - std::ranges::count(part, ' '); }

TEST(Music, EachRallyHasASongOfItsOwnThatFillsItsBars) {
  std::set<std::string_view> melodies;
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, Mode::Rally);
    SCOPED_TRACE(game->id);
    const Song& song = *rallyArtOf(*game).song;
    EXPECT_TRUE(melodies.insert(song.melody).second);
    EXPECT_EQ(symbolsIn(song.melody), 8U * Song::kBars);
    EXPECT_EQ(symbolsIn(song.chords), 1U * Song::kBars);
    for (const std::string_view bar : {song.bass, song.kick, song.snare})
      EXPECT_EQ(symbolsIn(bar), 16U);
  }
}

TEST(Music, EachStemMakesItLouderAndAllTogetherDoNotClip) {
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, Mode::Rally);
    SCOPED_TRACE(game->id);
    const Stems stems = synthesise(*rallyArtOf(*game).song);
    std::vector<double> mixed(stems[0].size());
    double power = 0;
    for (const auto& stem : stems) {
      ASSERT_EQ(stem.size(), mixed.size()) << "or they would drift apart";
      std::ranges::transform(mixed, stem, mixed.begin(), std::plus{});
      const double before =
          std::exchange(power, std::inner_product(mixed.begin(), mixed.end(), mixed.begin(), 0.0));
      EXPECT_GT(power, before * 1.02);
    }
    EXPECT_LT(std::max(std::ranges::max(mixed), -std::ranges::min(mixed)), 32'767);
  }
}

class Playlist : public AppFixture {
 protected:
  void play(Jukebox::Wish wish) {
    for (int step = 0; step < 10; ++step) {
      jukebox.ask(wish);
      jukebox.update(0.1F);
    }
  }

  const Song* song = rallyArtOf(*findGame("runner", Mode::Rally)).song;
  Settings settings{.musicPercent = 50};
  Jukebox jukebox{platform, settings};
};

TEST_F(Playlist, RisesWithTheActsAndWithBoostAndFadesWhenNobodyAsks) {
  play({song, 0});
  EXPECT_EQ(platform.musicGains, StemGains{});
  play({song, 1});
  EXPECT_EQ(platform.musicGains, (StemGains{0.5F, 0, 0, 0}));
  play({song, 2, true});
  EXPECT_EQ(platform.musicGains, (StemGains{0.5F, 0.5F, 0, 0.5F}));
  play({song, 3});
  EXPECT_EQ(platform.musicGains, (StemGains{0.5F, 0.5F, 0.5F, 0}));
  play({});
  EXPECT_EQ(platform.musicGains, StemGains{});
  EXPECT_EQ(platform.songsLoaded, 1);
}

TEST_F(Playlist, IsNotEvenSynthesisedWhileMuted) {
  settings.muted = true;
  play({song, 3});
  EXPECT_EQ(platform.songsLoaded, 0);
  EXPECT_EQ(platform.musicGains, StemGains{});
}

TEST_F(Playlist, TheOptionsSetMusicAndEffectsApart) {
  open();
  click("Options");
  click("Music quieter");
  EXPECT_EQ(platform.saved.musicPercent, 40);
  EXPECT_FLOAT_EQ(platform.musicGains[0], 0.4F);
  EXPECT_EQ(platform.soundGain, 1);
  click("Effects quieter");
  EXPECT_FLOAT_EQ(platform.soundGain, 0.8F);
  EXPECT_FLOAT_EQ(platform.musicGains[0], 0.4F);

  app->idle(server.now());
  EXPECT_EQ(platform.musicGains, StemGains{}) << "a hidden window is silent";
}

}  // namespace
}  // namespace arcade::test
