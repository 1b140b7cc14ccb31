#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/bindings.hpp"
#include "common/protocol/expected.hpp"
#include "common/protocol/look.hpp"
#include "common/protocol/scores.hpp"

namespace arcade::client {

/// What a profile remembers.
struct Settings {
  struct Identity {
    std::string server;
    std::string token;
    PlayerId id;
    std::optional<std::string> password;  ///< The server's, if it has one.
    /// As the server last told it. A different `Settings::name` is one that the player has changed.
    std::string name;

    bool operator==(const Identity&) const = default;
  };

  /// The player's fastest rally under one version of a game's rules, on any course.
  struct Best {
    std::string game;
    /// When the second act began, when the third did, and the finish.
    std::vector<Tick> splitTicks;
    int rules = 1;

    bool operator==(const Best&) const = default;
  };

  /// One player's bests on the tour.
  struct Tour {
    struct Run {
      std::string courseId;
      Tick ticks = 0;
      bool ranked = false;
      std::optional<std::string> replay;  ///< Its id, once the server has told it.
      std::string inputs;                 ///< As input text. Empty if this device lacks them.

      bool operator==(const Run&) const = default;
    };

    std::optional<std::string> token;  ///< Whose they are, once the player has reached a server.
    std::vector<Run> runs;
    /// Of the friends who have passed the player, and of whom the player has been told.
    std::vector<std::string> toldReplays;
    bool finishedAssisted = false;  ///< Such a run is not among `runs`.

    bool operator==(const Tour&) const = default;
  };

  static constexpr int kLeastSteeringPercent = 60;
  static constexpr int kMostSteeringPercent = 200;

  std::string name;  ///< Empty while the player is a guest.
  std::string server = "localhost:8080";
  std::string game = "runner";
  Mode mode = kFeaturedMode;
  CourseKind course = CourseKind::Random;
  Assist assist = Assist::None;
  bool muted = false;
  int musicPercent = 60;
  int effectsPercent = 100;
  bool musicBesideScreen = false;  ///< Otherwise a room's big screen plays it alone.
  bool showsReactions = true;
  bool vibrates = true;
  std::string language;  ///< A tag, or empty for the device's.
  bool largeText = false;
  bool reducesMotion = false;  ///< Whatever the system's own setting says.
  bool seated = false;     ///< Set while in a room, so that a restarted client asks for its seat.
  bool bigScreen = false;  ///< The room that was last asked for is to be shown on a big screen.
  Bindings keys = Bindings::usualKeys();
  Bindings buttons = Bindings::usualButtons();
  bool swapsPads = false;
  int steeringPercent = 100;  ///< How far a finger or the mouse steers.
  std::vector<Identity> identities;
  std::vector<Best> bests;
  Tour tour;
  Look look;
  /// The controls that need no more hints, as in "runner boost".
  std::vector<std::string> learned;
  /// Who plays at this machine while it is a big screen. Only client/tv reads it, so that a phone's
  /// program needs no code for it.
  std::string couch;

  /// A token goes to the server that issued it, and to no other.
  const Identity* identityOn(std::string_view address) const;
  void remember(const Identity& identity);
  void forget(const std::string& address);

  bool operator==(const Settings&) const = default;
};

std::string encodeSettings(const Settings& settings);
Expected<Settings> parseSettings(std::string_view text);

}  // namespace arcade::client
