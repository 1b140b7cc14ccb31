#pragma once

#include <vector>

#include "client/platform/desktop/pango_text.hpp"
#include "client/platform/desktop/typeface.hpp"
#include "client/view/app.hpp"
#include "tests/support/fake_path.hpp"
#include "tests/support/offline_platform.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/unit/client/fake_web.hpp"

namespace arcade::test {

inline constexpr client::Vec kLeastLayout = leastLayout(client::Form::Wide);

class FakePlatform final : public OfflinePlatform {
 public:
  FakePlatform(FakePath& path, FakeWeb& web) : path_(&path), web_(&web) {}

  Expected<std::unique_ptr<client::Link>> linkTo(const std::string& /*address*/) override {
    return path_->link();
  }
  Expected<std::string> serverUrl(const std::string& /*address*/) override {
    return path_->link()->address();
  }
  std::unique_ptr<client::Download> download(const std::string& url,
                                             const client::HttpCall& call) override {
    return web_->download(url.substr(url.find("/api/")), call);
  }
  /// The tag "pseudo" is for tests/wording/pseudo.py.
  Translator translatorFor(std::string_view tag) override;
  std::unique_ptr<client::BigScreen> makeBigScreen() override;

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
  /// The same with no frames on the way, which would take most of a test's time.
  void skipTo(std::string_view screen);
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
