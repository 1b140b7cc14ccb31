#pragma once

#include <gmock/gmock.h>

#include "client/tv/tv.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/keys.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {

/// A big screen, with gamepads and a keyboard at it.
class CouchFixture : public AppFixture {
 protected:
  explicit CouchFixture(server::Hub::Setup setup = {}) : AppFixture(std::move(setup)) {
    frameTime = std::chrono::milliseconds(50);
  }

  /// In the standard layout.
  enum class PadButton : std::uint8_t { A, B, Rb = 5, Start = 9, Up = 12, Down, Left, Right };

  void openScreen(const msg::Create& create = bigScreenRoom()) { open({.muted = true}, create); }
  /// As a page does: with what it has stored, and none of its gamepads in sight.
  void reload() {
    held = {};
    open(orThrow(client::parseSettings(client::encodeSettings(platform.saved))));
    wait(std::chrono::milliseconds(300));
  }

  void plug(int index, unsigned model = 7) {
    held.gamepads.at(index) = {.model = model};
    frame();
  }
  void unplug(int index) { plug(index, 0); }
  void hold(int index, PadButton button, bool down = true) {
    held.gamepads.at(index).buttons = down ? 1U << static_cast<unsigned>(button) : 0;
    frame();
  }
  void tap(int index, std::initializer_list<PadButton> buttons) {
    for (const PadButton button : buttons) {
      hold(index, button);
      hold(index, button, false);
      wait(std::chrono::milliseconds(100));
    }
  }
  static client::KeyPress keyAt(const std::string& position, const std::string& label = "?") {
    client::KeyPress press = client::pressOf({position, label});
    press.position = position;
    return press;
  }
  void tapKeys(std::initializer_list<const char*> positions) {
    for (const char* position : positions) act({keyAt(position)});
  }

  /// Each returns the newcomer's id.
  PlayerId joinWithGamepad(int index, unsigned model = 7) {
    plug(index, model);
    tap(index, {PadButton::A});
    return newcomer();
  }
  PlayerId joinWithKey(const char* position) {
    tapKeys({position});
    return newcomer();
  }
  Visitor& phone(const std::string& name = "Phone") {
    Visitor& visitor = greet({name});
    EXPECT_EQ(visitor.send(msg::Join{room().code}), "");
    wait(std::chrono::milliseconds(200));
    return visitor;
  }

  /// Steers the screen's focus to the control with this name, and presses it.
  void chooseWithGamepad(int index, std::string_view name) {
    for (int step = 0; !control(name).focused; ++step) {
      if (step == 12) throw std::runtime_error("the gamepad cannot reach " + std::string(name));
      const auto& nodes = platform.tree.nodes;
      const auto from = std::ranges::find(nodes, true, &client::UiNode::focused);
      if (from == nodes.end()) throw std::runtime_error("nothing has the focus");
      const client::Vec way = control(name).rect.centre() - from->rect.centre();
      const PadButton sideways = way.x < 0 ? PadButton::Left : PadButton::Right;
      const PadButton upright = way.y < 0 ? PadButton::Up : PadButton::Down;
      tap(index, {std::abs(way.y) > from->rect.h / 2 ? upright : sideways});
    }
    tap(index, {PadButton::A});
  }
  template <class Condition>
  void waitUntil(const Condition& condition, Micros patience = std::chrono::minutes(1)) {
    for (const Micros end = server.now() + patience; !condition(); frame()) {
      if (server.now() > end) throw std::runtime_error("stuck on " + platform.title);
    }
  }
  void waitForTickZero() {
    waitUntil([this] { return session().midRace() && race().clock() >= 1; });
  }

  const msg::Room& room() { return *session().room(); }
  const msg::Room::Player& seat(const PlayerId& id) {
    if (const auto* found = client::seatOf(room(), id)) return *found;
    throw std::runtime_error("that player has no seat");
  }
  const client::Couch& couch() {
    return static_cast<client::Tv&>(*app->state().bigScreen()).couch();
  }
  const client::OwnLane& ownLane(int player) {
    return *couch().seated().at(player).session->race()->own();
  }
  /// What a player's card says, from the left.
  std::string card(int player) {
    const auto& nodes = platform.tree.nodes;
    auto node = std::ranges::find(nodes, "Players at this screen", &client::UiNode::name);
    for (; node != nodes.end(); ++node) {
      if (node->role == client::Role::ListItem && player-- == 0) return node->name;
    }
    return {};
  }

 private:
  PlayerId newcomer() {
    wait(std::chrono::milliseconds(500));
    return couch().seated().back().session->self();
  }
};

}  // namespace arcade::test
