#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {

using namespace std::chrono_literals;

void AppFixture::open(client::Settings settings, std::optional<ClientMessage> opening) {
  app.emplace(platform, font, std::move(settings), std::move(opening), server.now());
  act({});
}

const client::Mesh& AppFixture::frame(std::vector<client::InputEvent> events) {
  // In small steps, so that the network does not run at the frame rate.
  for (const Micros end = server.now() + frameTime; server.now() < end;) {
    server.runUntil(std::min<Micros>(server.now() + 2ms, end));
    path.deliver();
  }
  client::InputFrame input = held;
  input.events = std::move(events);
  return app->frame(server.now(), std::move(input), sizePx);
}

void AppFixture::act(std::vector<client::InputEvent> events) {
  frame(std::move(events));
  wait(300ms);
}

void AppFixture::wait(Micros duration) {
  for (const Micros end = server.now() + duration; server.now() < end;) frame();
}

void AppFixture::waitFor(Screen screen) {
  for (const Micros end = server.now() + 5min; app->screen() != screen; frame()) {
    if (server.now() > end) throw std::runtime_error("stuck on " + platform.title);
  }
}

void AppFixture::startRacing(const msg::Create& create) {
  open({.name = "Red"}, create);
  waitFor(Screen::Lobby);
  press(Command::Confirm);
  waitFor(Screen::Race);
  while (race().clock() < 0) frame();
}

}  // namespace arcade::test
