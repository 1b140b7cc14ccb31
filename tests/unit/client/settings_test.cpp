#include <fstream>

#include <gmock/gmock.h>

#include "client/net/server_address.hpp"
#include "client/platform/desktop/profile.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::client {
namespace {

using testing::HasSubstr;

TEST(ServerAddress, IsReadAsPeopleTypeIt) {
  for (const auto& [typed, url] : std::initializer_list<std::pair<const char*, const char*>>{
           {"example.test", "http://example.test:8080"},
           {"  Example.TEST:81\r\n", "http://example.test:81"},
           {"HTTP://example.test/", "http://example.test"},
           {"ws://example.test:80/ws", "http://example.test"},
           {"https://example.test/Arcade/", "https://example.test/Arcade"},
           {"wss://example.test:8443/arcade/ws", "https://example.test:8443/arcade"},
           {"example.test:81/arcade", "http://example.test:81/arcade"},
           {"::1", "http://[::1]:8080"},
           {"[::1]:81", "http://[::1]:81"}}) {
    const auto address = parseServerAddress(typed);
    ASSERT_TRUE(address) << typed;
    EXPECT_EQ(address->url(), url);
  }
}

TEST(ServerAddress, IsRefusedWhenItNamesNoServer) {
  for (const char* typed : {"", "two words", "ftp://example.test", "example.test:0",
                            "example.test:65536", "user@example.test", "[::1]80", "a\r\nHost: b"}) {
    EXPECT_FALSE(parseServerAddress(typed)) << typed;
  }
}

// A file of format 1, which every later version must open.
constexpr std::string_view kFormat1 =
    R"({"format": 1, "name": "Zoë", "server": "example.test", "game": "runner", "mode": "sprint",
        "muted": true, "seated": true, "identities": [{"server": "http://a", "token": "t"}]})";

TEST(Settings, AreReadWholeHoweverAnEditorSavedThem) {
  const Settings expected{.name = "Zoë",
                          .server = "example.test",
                          .game = "runner",
                          .mode = Mode::Sprint,
                          .muted = true,
                          .seated = true,
                          .identities = {{.server = "http://a", .token = "t", .name = "Zoë"}}};
  EXPECT_EQ(*parseSettings(kFormat1), expected);
  EXPECT_EQ(*parseSettings("\xEF\xBB\xBF" + std::string(kFormat1) + "\r\n\r\n"), expected);
  EXPECT_EQ(*parseSettings(encodeSettings(expected)), expected);
}

TEST(Settings, NameWhatIsWrongWithThem) {
  EXPECT_THAT(parseSettings(R"({"format": 2})").problem().message, HasSubstr("format"));
  EXPECT_THAT(parseSettings(R"({"muted": "yes"})").problem().message, HasSubstr("muted"));
  EXPECT_THAT(parseSettings(R"({"music_percent": 101})").problem().message,
              HasSubstr("music_percent"));
  EXPECT_THAT(
      parseSettings(R"({"bests": [{"game": "runner", "split_ticks": [1]}]})").problem().message,
      HasSubstr("split_ticks"));
  EXPECT_THAT(parseSettings(R"({"look": {"hat": 99}})").problem().message, HasSubstr("look"));
  EXPECT_THAT(
      parseSettings(R"({"tour": {"runs": [{"course_id": "a", "ticks": -1}]}})").problem().message,
      HasSubstr("ticks"));
}

TEST(Settings, GiveATokenToItsOwnServerAlone) {
  Settings settings;
  settings.remember({"http://a", "old"});
  settings.remember({"http://a", "new"});
  EXPECT_EQ(settings.identityOn("http://a")->token, "new");
  EXPECT_EQ(settings.identityOn("http://a:81"), nullptr);
  EXPECT_EQ(settings.identities.size(), 1U);
}

TEST(Profile, ASecondWindowIsSomeoneElseOnTheSameServer) {
  const test::TemporaryFolder folder;
  const auto first = Profile::open(folder.path(), std::nullopt);
  ASSERT_FALSE(first->save({.name = "Red", .server = "a", .identities = {{"http://a", "t"}}}));

  const auto second = Profile::open(folder.path(), std::nullopt);
  EXPECT_EQ(second->loaded(), (Settings{.server = "a"}));
  EXPECT_THAT(Profile::open(folder.path(), "Default").problem().message,
              HasSubstr("another window"));
}

TEST(Profile, AHugeFileIsRefused) {
  const test::TemporaryFolder folder;
  std::ofstream(folder.path() / "default.json") << std::string(2'000'000, ' ') << "{}";
  EXPECT_THAT(Profile::open(folder.path(), std::nullopt).problem().message, HasSubstr("1 MiB"));
}

}  // namespace
}  // namespace arcade::client
