#include "client/tv/couch/presses.hpp"

#include <algorithm>

#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

Command commandOf(const KeyCluster& cluster, const InputEvent& event) {
  const auto* press = std::get_if<KeyPress>(&event);
  return press != nullptr ? cluster.commandAt(press->position) : Command::None;
}

bool isDirection(Command command) { return command >= Command::Up && command <= Command::Right; }

bool isAmong(const std::vector<std::string>& held, std::string_view key) {
  return std::find(held.begin(), held.end(), key) != held.end();
}

}  // namespace

bool Presses::has(Command command) const {
  return std::find(commands.begin(), commands.end(), command) != commands.end();
}

Presses pressesOf(const KeyCluster& cluster, const InputFrame& input) {
  Presses presses;
  for (const InputEvent& event : input.events) {
    const Command command = commandOf(cluster, event);
    if (command == Command::None) continue;
    presses.commands.push_back(command == Command::Boost ? Command::Back : command);
    presses.game.events.emplace_back(KeyPress{command == Command::Up ? Command::Action : command});
  }
  const auto held = [&input](std::string_view key) { return isAmong(input.positionsHeld, key); };
  presses.heldRight = int{held(cluster.right)} - int{held(cluster.left)};
  presses.heldDown = int{held(cluster.down)} - int{held(cluster.up)};
  presses.game.move = presses.heldRight;
  presses.game.downHeld = held(cluster.down);
  presses.game.actionHeld = held(cluster.button) || held(cluster.up);
  presses.joins = presses.has(Command::Action);
  return presses;
}

Presses pressesOf(Gamepad& reader, const GamepadState& state, const Settings& settings) {
  InputFrame input;
  reader.read(state, input);
  Presses presses;
  for (const InputEvent& event : input.events) {
    const auto& press = std::get<KeyPress>(event);
    if (press.key.code == "PadStart") {
      presses.start = true;
      continue;
    }
    const Command command = press.command;
    presses.joins = presses.joins || !isDirection(command);
    if (isDirection(command) || command == Command::Action || command == Command::Back)
      presses.commands.push_back(command);
  }
  const auto held = [&input](std::string_view key) { return isAmong(input.keysHeld, key); };
  presses.heldRight = input.move != 0 ? input.move : int{held("Pad→")} - int{held("Pad←")};
  presses.heldDown =
      int{input.downHeld || held("Pad↓")} - int{state.stick.y < -0.5F || held("Pad↑")};
  presses.game = asGameInput(std::move(input), settings);
  return presses;
}

void removePresses(const KeyCluster& cluster, InputFrame& input) {
  std::erase_if(input.events, [&cluster](const InputEvent& event) {
    return commandOf(cluster, event) != Command::None;
  });
}

}  // namespace arcade::client
