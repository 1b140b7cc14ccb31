#pragma once

#include <optional>
#include <string>

#include "client/core/practice.hpp"
#include "client/core/session.hpp"
#include "client/view/platform.hpp"
#include "client/view/sheet.hpp"

namespace arcade::client {

/// What the screens show and act on: the settings, the session, and the latest notice.
class AppState {
 public:
  struct Notice {
    std::string text;
    bool bad = false;
    Micros shownAt{};
  };

  AppState(Platform& platform, Settings settings, Micros now);

  /// Call every frame, also while nothing is drawn.
  void update(Micros now);
  Micros now() const { return now_; }

  Platform& platform() { return *platform_; }
  Settings& settings() { return settings_; }
  /// What the settings choose to play, made valid.
  BoardId chosenBoard() const;

  /// Null before the player's first visit to the server.
  const Settings::Identity* identity();
  std::optional<PlayerId> ownId();
  /// Plays as someone else from now on.
  void become(const Settings::Identity& identity, const std::string& name);
  /// `path` is one of the server's routes.
  std::unique_ptr<Download> download(const std::string& path);

  /// Null when there is no connection, and none is being made.
  Session* session() { return session_ ? &*session_ : nullptr; }
  bool inRoom() const { return session_ && session_->room(); }
  /// Connects first, if there is no session with this name and server. False if it cannot.
  bool connect();
  void ask(const ClientMessage& request);
  /// Like `ask`, but a player with no name is asked for one, and the request waits for `named`.
  void askOnceNamed(ClientMessage request);
  void named();
  /// Repeats the request that the server refused for want of its password.
  void tryPassword(const std::string& password);
  /// True once after such a refusal.
  bool takePasswordPrompt() { return std::exchange(passwordWanted_, false); }
  /// The one that was typed for this server, or else the one that worked last time.
  std::optional<std::string> password();
  bool awaitsName() const { return awaitingName_.has_value(); }
  /// Takes effect at the next update, so that a screen never loses its room halfway through.
  void leaveRoom() { leaving_ = true; }

  /// The game that is being practised, if any.
  const std::optional<PracticePlan>& practising() const { return practising_; }
  void practise(std::optional<PracticePlan> plan) { practising_ = std::move(plan); }
  void practise(const GameInfo* game, Mode mode) { practise(PracticePlan{{game, mode}}); }

  /// The one on top, or null.
  Sheet* sheet() { return sheets_.empty() ? nullptr : sheets_.back().get(); }
  void open(std::unique_ptr<Sheet> sheet) { sheets_.push_back(std::move(sheet)); }
  // These two take effect at the next update, since it is a sheet that calls them.
  void goBack() { sheetsToKeep_ = sheets_.size() - 1; }
  void closeSheets() { sheetsToKeep_ = 0; }

  void play(Sound sound);
  void notify(std::string text) { notice_ = {std::move(text), false, now_}; }
  void warn(std::string text);
  /// Warns of what a server said, and does what it calls for.
  void report(const Problem& problem);
  const std::optional<Notice>& notice() const { return notice_; }

 private:
  void followSession();
  void hangUp();
  Expected<std::string> serverUrl();

  Platform* platform_;
  Settings settings_;
  Settings saved_;
  Micros now_;
  std::optional<Session> session_;
  Settings connectedWith_;
  std::optional<ClientMessage> awaitingName_;
  std::optional<ClientMessage> latestRequest_;
  std::optional<Settings::Identity> typedPassword_;  ///< With the server that it is for.
  bool passwordWanted_ = false;
  bool leaving_ = false;
  std::optional<PracticePlan> practising_;
  std::vector<std::unique_ptr<Sheet>> sheets_;
  std::optional<std::size_t> sheetsToKeep_;
  std::optional<Notice> notice_;
};

}  // namespace arcade::client
