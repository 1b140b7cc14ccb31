#pragma once

#include <optional>
#include <string>

#include "client/core/session.hpp"
#include "client/view/platform.hpp"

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
  /// The game and mode that the settings choose, made valid.
  Course chosenCourse() const;

  /// Null when there is no connection, and none is being made.
  Session* session() { return session_ ? &*session_ : nullptr; }
  bool inRoom() const { return session_ && session_->room(); }
  /// Connects first, if there is no session with this name and server. False if it cannot.
  bool connect();
  void ask(const ClientMessage& request);
  /// Takes effect at the next update, so that a screen never loses its room halfway through.
  void leaveRoom() { leaving_ = true; }

  /// The game that is being practised, if any.
  const std::optional<Course>& practising() const { return practising_; }
  void practise(std::optional<Course> course) { practising_ = course; }

  void play(Sound sound);
  void notify(std::string text) { notice_ = {std::move(text), false, now_}; }
  void warn(std::string text);
  const std::optional<Notice>& notice() const { return notice_; }

 private:
  void followSession();
  void hangUp();

  Platform* platform_;
  Settings settings_;
  Settings saved_;
  Micros now_;
  std::optional<Session> session_;
  Settings connectedWith_;
  bool leaving_ = false;
  std::optional<Course> practising_;
  std::optional<Notice> notice_;
};

}  // namespace arcade::client
