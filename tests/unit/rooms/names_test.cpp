#include "server/records/names.hpp"

#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using testing::IsEmpty;

std::string cleaned(std::string_view typed) {
  const auto name = server::cleanName(typed);
  return name ? *name : "<" + std::string(nameOf(name.problem().code)) + ">";
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Names, AreCleanedOfWhatCannotBeSeen) {
  EXPECT_EQ(cleaned("Zoe\x01\u0301"), "Zo\u00E9");
  EXPECT_EQ(cleaned("  Red \t\u00A0 Fox\n"), "Red Fox");
  EXPECT_EQ(cleaned("R\u200Be\u00ADd\u202E\u202C\x1B"), "Red");
  EXPECT_EQ(cleaned(std::string("R\0ed", 4)), "Red");
  EXPECT_EQ(cleaned("e\u0301"), "\u00E9");
  EXPECT_EQ(cleaned("\u1112\u1161\u11AB"), "\uD55C");
  EXPECT_EQ(cleaned("x\u0300\u0301\u0302\u0303"), "x\u0300\u0301");
}

TEST(Names, AreBoundedBeforeTheyAreCleaned) {
  EXPECT_EQ(cleaned("x" + repeated("\u0300", 500) + "y"), "x\u0300\u0300y");
  EXPECT_EQ(cleaned("x" + repeated("\u0300", 512)), "<bad_name>");
  // The longest password, as a keyboard that does not compose would send it.
  EXPECT_EQ(orThrow(server::cleanPassword(repeated("\u1112\u1161\u11AB", 66) + "\r\n")),
            repeated("\uD55C", 66));
  EXPECT_FALSE(server::cleanPassword("x" + repeated("\u200B", 300)));
}

TEST(Names, AreFoundInAnyLetterCase) {
  for (const auto& [name, typed] : {std::pair("Émile", "éMILE"),
                                    {"Émile", "emile"},
                                    {"Дима", "ДИМА"},
                                    {"Straße", "STRASSE"},
                                    {"Οδυσσεύς", "ΟΔΥΣΣΕΥΣ"},
                                    {"Işık İz", "IŞIK iz"},
                                    {"Ｒｅｄ", "red"}})
    EXPECT_EQ(server::searchKeyOf(name), server::searchKeyOf(typed)) << name;
  EXPECT_NE(server::searchKeyOf("민트"), server::searchKeyOf("미트"));
}

TEST(Names, AreRefusedWhenBlankBrokenOrLong) {
  for (const char* typed : {"", "   ", "\u200B", "\u3164", "\u2800", "\u0301", "a\xFF",
                            "\xED\xA0\x80", "123456789012345678901"}) {
    EXPECT_EQ(cleaned(typed), "<bad_name>") << testing::PrintToString(typed);
  }
  std::string twentyLetters;
  for (int count = 0; count < 20; ++count) twentyLetters += "\uD55C";
  EXPECT_EQ(cleaned(twentyLetters), twentyLetters);
}

TEST(Names, InAnyScriptAreKeptAsTyped) {
  for (const char* typed :
       {"علی\u200Cرضا",  // Persian, with a non-joiner
        "ကျော်",
        "လွှို့",  // Burmese, with up to five signs on a letter
        "བསྒྲུབས",
        "น้ำผึ้ง",
        "שָּׁלוֹם",
        "Nguyễn",
        "山田 🚀",
        "ශ්\u200Dරී",
        "അവന്\u200D",
        "র\u200D্যাব",      // Joiners beside a virama
        "葛\U000E0100城",  // A variant of an ideograph
        "👩\u200D🚀",
        "👩🏽\u200D🚀",
        "❤\uFE0F",
        "❤\uFE0F\u200D🔥",
        "1\uFE0F\u20E3",
        "🇰🇷",
        "\U0001FAE9",
        "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
    EXPECT_EQ(cleaned(typed), typed);
  }
}

TEST(Names, LoseTheSameCharactersWhereTheyMeanNothing) {
  EXPECT_EQ(cleaned("R\u200Ce\u200Dd\uFE0F\U000E0100\U000E0067\u180B"), "Red");
  EXPECT_EQ(cleaned("\u200Cعلی\u200C \u200Cرضا\u200C"), "علی رضا");
  EXPECT_EQ(cleaned("علی\u200C\u200C\u200Cرضا"), "علی\u200Cرضا");
  EXPECT_EQ(cleaned("❤\uFE0F\uFE0F\u200Da"), "❤\uFE0Fa");
  EXPECT_EQ(cleaned("\U0001F3F4\U000E0068\U000E0069\U000E007F"), "\U0001F3F4");
}

TEST(Names, HaveNoTowersOfMarksInAnyScript) {
  EXPECT_EQ(cleaned("ก" + repeated("\u0E49", 30)), "ก\u0E49");
  EXPECT_EQ(cleaned("ก" + repeated("\u0E34\u0E49", 30)), "ก\u0E34\u0E49");
  EXPECT_EQ(cleaned("x" + repeated("\u0E49\u200D", 30)), "x\u0E49\u0E49");
  EXPECT_EQ(cleaned("ب\u0610\u0611\u0612\u0613\u0614\u0615\u0616"),
            "ب\u0610\u0611\u0612\u0613\u0614");
}

TEST(Names, AreAsLongAsAReaderWouldCount) {
  for (const std::string character : {"👨\u200D👩\u200D👧\u200D👦", "🇰🇷", "ผึ้", "x\u0300\u0301"}) {
    EXPECT_EQ(cleaned(repeated(character, 20)), repeated(character, 20));
    EXPECT_EQ(cleaned(repeated(character, 21)), "<bad_name>");
  }
  EXPECT_EQ(cleaned(repeated("👩\u200D", 100) + "👩"), "<bad_name>");
}

/// A player who has raced as "Old", and then renamed to "New" on another device.
class TwoDevices : public RoomFixture {
 protected:
  void SetUp() override {
    Visitor& first = create({"Old"});
    token = first.last<msg::Welcome>().token;
    race(first);
    first.send(msg::Rename{"New"});
    first.send(msg::Leave{});
    server.tick();
    first.hangUp();
  }
  void race(Visitor& player) {
    makeReady({&player});
    runToPhase(player, Phase::Results);
  }

  std::string token;
};

TEST_F(TwoDevices, AClientThatKeepsItsNameIsToldTheStoredOneAndRenamesNobody) {
  Visitor& back = create({.name = "Old", .token = token, .keepName = true});
  race(back);
  EXPECT_EQ(back.last<msg::Renamed>().name, "New");
  EXPECT_EQ(back.room().players.at(0).racer.name, "New");
  EXPECT_FALSE(server.runs().back().renames);

  back.hangUp();
  EXPECT_EQ(greet({.name = "Old", .token = token, .keepName = true}).last<msg::Welcome>().name,
            "New");
}

TEST_F(TwoDevices, ARenameIsNotUndoneByAStoredNameThatWasOnItsWay) {
  Visitor& back = create({.name = "Old", .token = token, .keepName = true});
  back.send(msg::Rename{"Newest"});
  server.hub().players().nameLoaded(back.connection(), "New", server.now());
  EXPECT_EQ(back.room().players.at(0).racer.name, "Newest");
}

TEST_F(TwoDevices, AProgramThatGivesANewNameInHelloGetsIt) {
  Visitor& program = create({.name = "Other", .token = token});
  race(program);
  EXPECT_THAT(program.all<msg::Renamed>(), IsEmpty());
  EXPECT_EQ(server.runs().back().name, "Other");
  EXPECT_TRUE(server.runs().back().renames);
}

}  // namespace
}  // namespace arcade::test
