#pragma once

#include <memory>

#include "client/view/state/screen.hpp"

namespace arcade::client {

class Session;

/// All that only a TV needs. client/tv has it, and a phone's program does not.
class BigScreen {
 public:
  virtual ~BigScreen() = default;

  /// Called on every frame and while idle, after the client's own session, in a room or not.
  virtual void update(AppState& app) = 0;

  // These are only called while the client is a big screen.

  /// The screen that the session calls for now.
  virtual std::unique_ptr<BaseScreen> makeBaseScreen(AppState& app) = 0;
  /// How much to keep free under the screen, in layout units.
  virtual float footHeight() = 0;
  /// Sees the input first, and takes out of it what the screen is not to get.
  virtual void takeInput(Page& page, InputFrame& input) = 0;
  /// After the screen, which has had `page.area`.
  virtual void showOver(Page& page) = 0;
};

}  // namespace arcade::client
