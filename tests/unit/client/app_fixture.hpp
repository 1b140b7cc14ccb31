#pragma once

#include <vector>

#include "client/platform/desktop/pango_text.hpp"
#include "client/platform/desktop/typeface.hpp"
#include "client/view/app.hpp"
#include "tests/support/fake_path.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/unit/client/fake_web.hpp"

namespace arcade::test {

inline constexpr client::Vec kLeastLayout = leastLayout(client::Form::Wide);

class FakeWebPage final : public client::WebPage {
 public:
  bool isPhone() override { return phone; }
  void copy(const std::string& text, const std::string& /*confirmation*/) override {
    copied = text;
  }
  bool canShare() override { return hasShareSheet; }
  void share(const std::string& url, const std::string& text) override {
    shared = text + ' ' + url;
  }
  bool canFullScreen() override { return hasFullScreen; }
  bool prefersReducedMotion() override { return asksForLessMotion; }
  bool canVibrate() override { return phone; }
  void vibrate(std::chrono::milliseconds duration) override { vibrations.push_back(duration); }
  void refused(const std::string& why) override { refusals.push_back(why); }
  void chooseLanguage(const std::string& tag) override { language = tag; }
  void exit() override { exited = true; }
  std::string siteVersion() override { return version; }
  void outdated(bool seated) override { (seated ? reloaded : reloadAsked) = true; }

  bool phone = false;
  bool hasShareSheet = false;
  bool hasFullScreen = true;
  std::string copied;
  std::string shared;
  bool asksForLessMotion = false;
  std::vector<std::chrono::milliseconds> vibrations;
  std::vector<std::string> refusals;
  std::string language;
  bool exited = false;
  std::string version;
  bool reloaded = false;
  bool reloadAsked = false;
};

class FakePlatform final : public client::Platform {
 public:
  FakePlatform(FakePath& path, FakeWeb& web) : path_(&path), web_(&web) {}

  Expected<std::unique_ptr<client::Link>> linkTo(const std::string& /*address*/) override {
    return path_->link();
  }
  Expected<std::string> serverUrl(const std::string& /*address*/) override {
    return path_->link()->address();
  }
  std::unique_ptr<client::Download> download(const std::string& url,
                                             const client::Credentials& credentials) override {
    return web_->download(url.substr(url.find("/api/")), credentials);
  }
  std::optional<Problem> save(const client::Settings& settings) override {
    saved = settings;
    return saveProblem;
  }
  Seed randomSeed() override { return 7; }
  /// The device is English. The tag "pseudo" is for tests/wording/pseudo.py.
  Translator translatorFor(std::string_view tag) override;
  void alert(const std::string& warning) override { warnings.push_back(warning); }
  void announce(const std::string& text) override { announcements.push_back(text); }
  void showTree(const client::UiTree& shown) override {
    tree = shown;
    ++treesShown;
  }
  void play(client::Sound sound, float gain) override {
    sounds.push_back(sound);
    soundGain = gain;
  }
  void loadMusic(const client::Stems& /*stems*/) override { ++songsLoaded; }
  void mixMusic(const client::StemGains& gains) override { musicGains = gains; }
  std::string clipboard() override { return copied; }
  void setClipboard(const std::string& text) override { copied = text; }
  void setTitle(const std::string& text) override { title = text; }
  void toggleFullScreen() override { fullScreen = !fullScreen; }
  client::WebPage* webPage() override { return page ? &*page : nullptr; }

  client::Settings saved;
  std::optional<Problem> saveProblem;
  std::vector<std::string> warnings;
  std::vector<std::string> announcements;
  client::UiTree tree;
  int treesShown = 0;
  std::vector<client::Sound> sounds;
  float soundGain = 0;
  int songsLoaded = 0;
  client::StemGains musicGains{};
  std::string copied;
  std::string title;
  bool fullScreen = false;
  std::optional<FakeWebPage> page;

 private:
  FakePath* path_;
  FakeWeb* web_;
};

/// The whole client without its window, on virtual time, joined to the real rooms.
class AppFixture : public RoomFixture {
 protected:
  explicit AppFixture(server::Hub::Setup setup = {}) : RoomFixture(std::move(setup)) {}

  /// The names that `App::screen` gives.
  struct Screen {
    static inline const std::string_view Home = "Home";
    static inline const std::string_view Lobby = "Lobby";
    static inline const std::string_view Race = "Race";
    static inline const std::string_view Results = "Results";
    static inline const std::string_view Practice = "Practice";
  };
  using Command = client::Command;

  void open(client::Settings settings = {.name = "Red"}, std::optional<ClientMessage> opening = {});
  /// Lets one frame's time pass, and then makes a frame with these events.
  const client::Mesh& frame(std::vector<client::InputEvent> events = {});
  /// With frames to spare for the menus and the server to answer.
  void act(std::vector<client::InputEvent> events);
  void press(Command command) { act({client::KeyPress{command}}); }
  /// The first control on the screen with this name in English, or null. A final `*` stands for any
  /// ending.
  const client::UiNode* findControl(std::string_view name) const;
  /// The same, but it throws if there is none.
  client::UiNode control(std::string_view name) const;
  /// The names of the nodes with this role, in reading order.
  std::vector<std::string> namesOf(client::Role role) const;
  /// Waits until that control takes clicks, and returns its middle in display pixels.
  client::Vec aimAt(std::string_view name);
  void click(std::string_view name);
  void clickEach(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) click(name);
  }
  /// From the home screen.
  void practise() { clickEach({"Change game*", "Practise"}); }
  void wait(Micros duration);
  /// Throws if it takes more than five minutes.
  void waitFor(std::string_view screen);
  /// Opens the client, creates a room, gets ready, and waits for tick 0.
  void startRacing(const msg::Create& create = {"runner"});

  client::Session& session() { return *app->state().session(); }
  std::vector<Input> storedInputs() { return replayOf(server.runs().back()).inputs; }
  const client::LiveRace& race() { return *session().race(); }

  FakePath path{server, {.roundTrip = std::chrono::milliseconds(20)}};
  FakeWeb web{server};
  FakePlatform platform{path, web};
  client::PangoText systemText;
  client::Font font{client::builtInTypeface(), systemText};
  std::optional<client::App> app;
  Micros frameTime{16'667};
  client::Vec sizePx = kLeastLayout;
  client::InputFrame held;
};

}  // namespace arcade::test
