#pragma once

#include <memory>
#include <string>

#include "client/core/download.hpp"
#include "client/core/link.hpp"
#include "client/core/settings.hpp"
#include "client/view/audio/music.hpp"
#include "client/view/audio/sound.hpp"
#include "client/view/state/big_screen.hpp"
#include "client/view/state/web_page.hpp"
#include "client/view/ui/tree.hpp"
#include "common/text/translator.hpp"

namespace arcade::client {

class AppState;

/// What the screens need from the machine that they run on.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Expected<std::unique_ptr<Link>> linkTo(const std::string& typedAddress) = 0;
  /// The same as a link's `address`.
  virtual Expected<std::string> serverUrl(const std::string& typedAddress) = 0;
  virtual std::unique_ptr<Download> download(const std::string& url, const HttpCall& call) = 0;
  virtual std::optional<Problem> save(const Settings& settings) = 0;
  virtual Seed randomSeed() = 0;
  /// For the language with this tag, or else the device's. A web page has its own.
  virtual Translator translatorFor(std::string_view tag) = 0;

  /// Repeats a warning from the screen where it can be read as text.
  virtual void alert(const std::string& warning) = 0;
  /// For a screen reader to say, after what it is saying now.
  virtual void announce(const std::string& text) = 0;
  /// Called when anything in the tree has changed.
  virtual void showTree(const UiTree& tree) = 0;
  /// `gain` is from 0 to 1.
  virtual void play(Sound sound, float gain) = 0;
  /// Stops the music, and replaces it.
  virtual void loadMusic(const Stems& stems) = 0;
  /// The stems loop together. They stop when all gains are zero, and then start from the top.
  virtual void mixMusic(const StemGains& gains) = 0;
  virtual std::string clipboard() = 0;
  virtual void setClipboard(const std::string& text) = 0;
  virtual void setTitle(const std::string& title) = 0;
  virtual void toggleFullScreen() = 0;
  /// Shows the player's courses, or else a remix of the course with this id. The editor is not part
  /// of every program, so a browser may go to another page for it.
  virtual void openEditor(AppState& app, const std::string& remixOf) = 0;
  /// Null in a program that has none.
  virtual std::unique_ptr<BigScreen> makeBigScreen() { return nullptr; }
  /// Null outside a browser.
  virtual WebPage* webPage() { return nullptr; }
};

}  // namespace arcade::client
