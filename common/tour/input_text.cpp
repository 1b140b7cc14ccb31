#include "common/tour/input_text.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "common/games/lane.hpp"
#include "common/tour/take_number.hpp"

namespace arcade {
namespace {

constexpr std::string_view kInputLetters = "pma";
constexpr std::array kLetteredKinds{InputKind::Press, InputKind::Move, InputKind::Aim};

}  // namespace

std::string encodeInputText(std::span<const Input> inputs) {
  std::string text;
  for (Tick last = 0; const Input& input : inputs) {
    text += ' ' + std::to_string(input.tick - std::exchange(last, input.tick));
    for (std::size_t kind = 0; kind < kLetteredKinds.size(); ++kind) {
      if (kLetteredKinds.at(kind) == input.kind) text += kInputLetters[kind];
    }
    if (!input.isPress()) text += std::to_string(input.value);
  }
  return text;
}

std::vector<Input> parseInputText(std::string_view text) {
  std::vector<Input> inputs;
  for (Tick tick = 0; text.starts_with(' ') && tick <= kMaxRunTicks;) {
    tick += takeNumber<std::uint16_t>(text);
    const std::size_t kind = kInputLetters.find(text.empty() ? ' ' : text.front());
    if (kind == std::string_view::npos) break;
    text.remove_prefix(1);
    Input input{tick, kLetteredKinds.at(kind)};
    if (!input.isPress()) input.value = takeNumber<std::int16_t>(text);
    if (input.kind == InputKind::Move && std::abs(input.value) > 1) break;
    inputs.push_back(input);
  }
  return inputs;
}

}  // namespace arcade
