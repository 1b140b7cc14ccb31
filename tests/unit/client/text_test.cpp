// Text in any script, with the real Pango and the fonts that scripts/test installs.

#include <gmock/gmock.h>

#include "common/text/isolate.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using testing::ElementsAre;
using testing::IsEmpty;

class Text : public AppFixture {
 protected:
  std::vector<std::string> runsOf(const std::string& text) {
    std::vector<std::string> runs;
    for (const Font::Piece& piece : font.shape(text)) {
      if (!piece.run.empty()) runs.push_back(piece.run);
    }
    return runs;
  }

  Atlas::Picture draw(const std::string& text) {
    return systemText.draw(text, 40, palette::kWhite);
  }
};

/// Where the pixels with more than a tinge of colour are, from 0 at the left to 1 at the right.
std::optional<float> middleOfColour(const Atlas::Picture& picture) {
  float sum = 0;
  float count = 0;
  for (std::size_t at = 0; at < picture.pixels.size(); at += 4) {
    if (std::abs(picture.pixels[at] - picture.pixels[at + 2]) < 60) continue;
    sum += static_cast<float>(at / 4 % picture.widthPx) / static_cast<float>(picture.widthPx);
    ++count;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

TEST_F(Text, GlyphsAreDrawnAtTheSizeTheyHaveOnTheDisplay) {
  const Translator inEnglish;
  Canvas canvas(font, inEnglish);
  for (const auto& [text, atlas] : {std::pair{"H", &font.glyphAtlas()}, {"ש", &font.runAtlas()}}) {
    for (const float density : {1.0F, 2.0F}) {
      canvas.begin({400, 400});
      canvas.scale(density);
      canvas.text(text, {20, 20}, {.size = 20});
      const auto& corners = canvas.mesh().vertices;
      ASSERT_EQ(corners.size(), 4U);
      const float heightPx = corners[2].position.y - corners[0].position.y;
      EXPECT_GT(heightPx, 10 * density);
      EXPECT_NEAR(heightPx,
                  (corners[2].local.y - corners[0].local.y) * static_cast<float>(atlas->heightPx()),
                  0.01);
    }
  }
}

TEST_F(Text, TheSystemDrawsOnlyWhatTheTypefaceLacks) {
  EXPECT_THAT(runsOf("Waiting for Red · Zoë, José, Łukasz and Nguyễn"), IsEmpty());
  EXPECT_THAT(runsOf("Waiting for علی رضا and שרה"), ElementsAre("علی رضا", "שרה"));
  EXPECT_THAT(runsOf("Watching " + isolated("علی 2") + '.'), ElementsAre("علی 2"));
}

TEST_F(Text, EveryPromisedScriptHasItsGlyphs) {
  // Pango draws a letter that no font has as a box, and every such box is as wide as the next.
  const float boxEms = systemText.widthInEms("\u0378");
  ASSERT_EQ(systemText.widthInEms("\u0379"), boxEms);
  for (const char* letter :
       {"Ł", "ễ", "έ", "Ї", "똠", "山", "の", "ع", "ש", "ก", "क", "க", "ক", "က", "🚀"}) {
    EXPECT_NE(systemText.widthInEms(letter), boxEms) << letter;
    EXPECT_THAT(draw(letter).pixels, testing::Contains(255)) << letter;
  }
}

TEST_F(Text, LettersAndEmojiAreJoined) {
  // Joined letters have other shapes, which are narrower in one font and wider in another.
  const float apart = 3 * font.widthInEms("ع");
  EXPECT_NEAR(font.widthInEms("ع\u200Cع\u200Cع"), apart, 0.005F);
  EXPECT_GT(std::abs(font.widthInEms("ععع") - apart), 0.015F);
  EXPECT_NEAR(font.widthInEms("👩‍🚀"), font.widthInEms("🚀"), 0.01);
}

TEST_F(Text, ANameTakesItsDirectionFromItsFirstLetterAndEmojiKeepTheirColours) {
  EXPECT_EQ(middleOfColour(draw("山田")), std::nullopt);
  EXPECT_GT(middleOfColour(draw("山田 🍊")).value(), 0.5F);
  EXPECT_LT(middleOfColour(draw("שרה 🍊")).value(), 0.5F);
}

TEST_F(Text, IsCutShortBetweenWholeCharacters) {
  EXPECT_EQ(font.shortened("👩‍🚀👩‍🚀👩‍🚀",
                           font.widthInEms("👩‍🚀👩‍🚀…") - 0.01F),
            "👩‍🚀…");
  EXPECT_EQ(font.shortened("Red", 0), "…");
}

TEST_F(Text, AFieldCountsAndErasesWhatAReaderSeesAsCharacters) {
  std::string crew;
  for (std::size_t count = 0; count < limits::kMaxNameCharacters - 1; ++count)
    crew += "👩‍🚀";
  open({});
  click("Play with friends");
  act({Typed{crew + "👩‍🚀" + "x"}});
  EXPECT_EQ(control("Your name").value, crew + "👩‍🚀");
  press(Command::Erase);
  click("Go");
  EXPECT_THAT(namesOf(Role::ListItem), ElementsAre(crew + ", you, Host, not ready"));
}

TEST_F(Text, AFullAtlasIsEmptiedForTheNextFrame) {
  int number = 0;
  const auto drawsAnother = [&] {
    return font.runSprite("山田" + std::to_string(++number), 300, palette::kWhite).source.w > 0;
  };
  while (drawsAnother()) ASSERT_LT(number, 100);
  font.beginFrame("en");
  EXPECT_TRUE(drawsAnother());
}

}  // namespace
}  // namespace arcade::test
