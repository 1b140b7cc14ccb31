#pragma once

#include <optional>
#include <string>

#include "client/view/input_router.hpp"
#include "client/view/ui/gamepad.hpp"

namespace arcade::client {

/// The whole client, for any platform: input and time go in, and a frame's mesh comes out.
class App {
 public:
  /// `opening` is sent at once, or as soon as the player has typed a name.
  /// `password` is the server's, if the player has given it already.
  App(Platform& platform, Font& font, Settings settings, std::optional<ClientMessage> opening,
      Micros now, const std::string& password = {});

  const Mesh& frame(Micros now, InputFrame input, Vec sizePx);
  /// Repeats the opening request under this name.
  void enterAs(std::string name);
  /// Keeps the connection alive while there is nothing to draw on.
  void idle(Micros now);

  /// The name of the screen that the last frame showed.
  std::string_view screen() { return state_.navigator().shown()->name().source; }
  AppState& state() { return state_; }
  Canvas& canvas() { return canvas_; }

 private:
  void update(Micros now);
  Screen& enterTopScreen();
  void show(Page& page, Screen& screen);
  void publishTitle(const Screen& screen);
  void publishTree(Vec sizePx, float scale);

  AppState state_;
  Canvas canvas_;
  Ui ui_;
  Gamepad gamepad_;
  InputRouter router_;
  Micros startedAt_;
  Micros drawnAt_;
  float frameMs_ = 0;
  bool statsShown_ = false;
  bool opening_ = false;  ///< Until the opening request is answered.

  // What the platform was last told.
  std::optional<std::string> title_;
  UiTree tree_;
};

}  // namespace arcade::client
