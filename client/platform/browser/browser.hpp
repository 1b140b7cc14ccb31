#pragma once

#include <random>

#include <emscripten/val.h>

#include "client/view/state/platform.hpp"

namespace arcade::client {

/// The services of a web page, which web/play/game.js hands over as `host`.
class Browser final : public Platform, public WebPage {
 public:
  explicit Browser(emscripten::val host) : host_(std::move(host)) {}

  /// A page plays on the server that it came from, whatever was typed.
  Expected<std::unique_ptr<Link>> linkTo(const std::string& typedAddress) override;
  Expected<std::string> serverUrl(const std::string& typedAddress) override;
  std::unique_ptr<Download> download(const std::string& url, const HttpCall& call) override;
  std::optional<Problem> save(const Settings& settings) override;
  Seed randomSeed() override { return random_(); }
  Translator translatorFor(std::string_view /*tag*/) override {
    return {*findLanguage(host_["language"].as<std::string>()),
            host_["catalogue"].as<std::string>()};
  }

  void alert(const std::string& warning) override { host_.call<void>("alert", warning); }
  void announce(const std::string& text) override { host_.call<void>("announce", text); }
  void showTree(const UiTree& tree) override { host_.call<void>("showTree", encodeTree(tree)); }
  void play(Sound sound, float gain) override {
    host_["speaker"].call<void>("play", static_cast<int>(sound), gain);
  }
  void loadMusic(const Stems& stems) override;
  void mixMusic(const StemGains& gains) override;
  /// The page's own fields paste, and `copy` copies.
  std::string clipboard() override { return {}; }
  void setClipboard(const std::string& /*text*/) override {}
  void setTitle(const std::string& title) override { host_.call<void>("setTitle", title); }
  void toggleFullScreen() override { host_.call<void>("toggleFullScreen"); }
  void openEditor(AppState& /*app*/, const std::string& remixOf) override {
    host_.call<void>("openEditor", remixOf);
  }
  /// Each of the two programs has its own.
  std::unique_ptr<BigScreen> makeBigScreen() override;
  WebPage* webPage() override { return this; }

  bool isPhone() override { return host_.call<bool>("isPhone"); }
  void copy(const std::string& text, const std::string& confirmation) override {
    host_.call<void>("copy", text, confirmation);
  }
  bool canShare() override { return host_.call<bool>("canShare"); }
  void share(const std::string& url, const std::string& text) override {
    host_.call<void>("share", url, text);
  }
  bool canFullScreen() override { return host_.call<bool>("canFullScreen"); }
  bool prefersReducedMotion() override { return host_["reducedMotion"]["matches"].as<bool>(); }
  bool canVibrate() override { return host_.call<bool>("canVibrate"); }
  void vibrate(std::chrono::milliseconds duration) override {
    host_.call<void>("vibrate", static_cast<int>(duration.count()));
  }
  void refused(const std::string& why) override { host_.call<void>("refused", why); }
  void chooseLanguage(const std::string& tag) override { host_.call<void>("chooseLanguage", tag); }
  void exit() override { host_.call<void>("exit"); }
  std::string siteVersion() override { return host_["siteVersion"].as<std::string>(); }
  void outdated(bool seated) override { host_.call<void>("outdated", seated); }

  /// `role` is "play", "watch" or "screen". Both are empty outside a room, and `code` while it is
  /// hidden or the player races alone.
  void showRoomInUrl(const std::string& code, const std::string& role) {
    host_.call<void>("showRoomInUrl", code, role);
  }
  void replayClosed() { host_.call<void>("replayClosed"); }

 private:
  emscripten::val host_;
  std::random_device random_;
};

}  // namespace arcade::client
