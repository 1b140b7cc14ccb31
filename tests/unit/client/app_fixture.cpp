#include "tests/unit/client/app_fixture.hpp"

#include "client/tv/tv.hpp"
#include "common/text/isolate.hpp"

namespace arcade::test {

using namespace std::chrono_literals;

std::map<std::string_view, std::string_view> pseudoFiles();

Translator FakePlatform::translatorFor(std::string_view tag) {
  if (tag == "pseudo") return {kEnglish, pseudoFiles().at("catalogue")};
  return OfflinePlatform::translatorFor(tag);
}

std::unique_ptr<client::BigScreen> FakePlatform::makeBigScreen() {
  return std::make_unique<client::Tv>();
}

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

const client::UiNode* AppFixture::findControl(std::string_view name) const {
  const bool anyEnding = name.ends_with('*');
  if (anyEnding) name.remove_suffix(1);
  for (const client::UiNode& node : platform.tree.nodes) {
    if (node.id.empty()) continue;
    const std::string own = withoutIsolates(english(node.label));
    if (anyEnding ? own.starts_with(name) : own == name) return &node;
  }
  return nullptr;
}

client::UiNode AppFixture::control(std::string_view name) const {
  if (const client::UiNode* node = findControl(name)) return *node;
  throw std::runtime_error("no control \"" + std::string(name) + "\" on " + platform.title);
}

std::vector<std::string> AppFixture::namesOf(client::Role role) const {
  std::vector<std::string> names;
  for (const client::UiNode& node : platform.tree.nodes) {
    if (node.role == role) names.push_back(node.name);
  }
  return names;
}

client::Vec AppFixture::aimAt(std::string_view name) {
  for (const Micros end = server.now() + 2s; control(name).settling; frame()) {
    if (server.now() > end) throw std::runtime_error(std::string(name) + " never settles");
  }
  return control(name).rect.centre() * platform.tree.scale;
}

void AppFixture::click(std::string_view name) { act({client::Click{aimAt(name)}}); }

void AppFixture::wait(Micros duration) {
  for (const Micros end = server.now() + duration; server.now() < end;) frame();
}

void AppFixture::waitFor(std::string_view screen) {
  for (const Micros end = server.now() + 5min; app->screen() != screen; frame()) {
    if (server.now() > end) throw std::runtime_error("stuck on " + platform.title);
  }
}

void AppFixture::skipTo(std::string_view screen) {
  for (const Micros end = server.now() + 5min;
       app->state().navigator().base()->name().source != screen; app->idle(server.now())) {
    if (server.now() > end) throw std::runtime_error("stuck on " + platform.title);
    server.runUntil(server.now() + 50ms);
    path.deliver();
  }
  frame();
}

void AppFixture::startRacing(const msg::Create& create) {
  open({.name = "Red"}, create);
  waitFor(Screen::Lobby);
  press(Command::Confirm);
  waitFor(Screen::Race);
  while (race().clock() < 0) frame();
}

}  // namespace arcade::test
