#include "client/platform/browser/browser.hpp"
#include "client/tv/tv.hpp"

namespace arcade::client {
namespace {

using emscripten::val;

/// Only some browsers tell the keyboard's layout, and only over HTTPS.
KeyLabeller layoutOfKeyboard() {
  const val keyboard = val::global("navigator")["keyboard"];
  if (!keyboard.as<bool>() || !keyboard["getLayoutMap"].as<bool>()) return {};
  const val answer = val::object();
  const auto setterOf = [&answer](const char* name) {
    return val::global("Reflect")["set"].call<val>("bind", val::null(), answer, val(name));
  };
  keyboard.call<val>("getLayoutMap").call<void>("then", setterOf("layout"), setterOf("refusal"));
  return [answer](const std::string& position) {
    const val layout = answer["layout"];
    const val label = layout.isUndefined() ? layout : layout.call<val>("get", position);
    return label.isString() ? label.call<std::string>("toUpperCase") : std::string();
  };
}

}  // namespace

std::unique_ptr<BigScreen> Browser::makeBigScreen() {
  return std::make_unique<Tv>(layoutOfKeyboard());
}

}  // namespace arcade::client
