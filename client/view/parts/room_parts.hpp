#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

// What the screens of a room have in common.

namespace arcade::client {

/// How long a screen shows a room's lobby: until a cup, a race or new results.
class LobbyStay {
 public:
  explicit LobbyStay(const Session& session);
  bool lasts(AppState& app) const;

 private:
  std::string code_;
  std::optional<RaceId> resultsSeen_;  ///< The race whose results the player left to come here.
};

/// How long a screen shows one part of a build-off's round: its building, or its outcome.
class RoundStay {
 public:
  explicit RoundStay(const Session& session);
  bool lasts(AppState& app) const;

 private:
  std::string id_;
  int round_;
  bool building_;
};

/// The table that a room plays for, or has just played for: its cup's, or else its build-off's.
const CupTables* tablesIn(const msg::Room& room);
bool isInRoom(AppState& app, const std::string& code);
/// As in "K7MQ2 - Lobby", or without the code while the host hides it.
Text titleInRoom(AppState& app, const Text& screen);
/// A name, told apart from any other player's or visitor's.
Text nameInRoom(const Session& session, const auto& person) {
  const msg::Visitors& visitors = session.visitors();
  const bool shared = hasNamesake(person, session.room()->players) ||
                      hasNamesake(person, visitors.spectators) ||
                      hasNamesake(person, visitors.knocks);
  return shared ? taggedName(person) : shownName(person);
}
/// For a name from a board, which the room's host may have reset.
std::string nameShownIn(const msg::Room& room, const PlayerId& id, const std::string& stored);
/// Null for someone who has no seat.
const msg::Room::Player* seatOf(const msg::Room& room, const PlayerId& id);
/// As in "Host · 2 wins".
Text detailsOf(const msg::Room& room, const msg::Room::Player& player);
/// As in "2 wins". Empty for none.
Text winsText(int wins);

/// The room's game, or the one that the player last chose if this client lacks it.
BoardId boardOf(AppState& app);

/// The one next step between races. For a player it says `label`, and makes them ready. A host who
/// is ready can then start without the others, and a spectator can take a seat.
Button nextStepButton(Page& page, const Text& label);
void takeNextStep(AppState& app);

/// Rounded up. Empty unless a timer is running, on a server that is in reach.
std::optional<std::int64_t> secondsToAutoStart(const Session& session);
/// Empty unless a timer is running for the next race.
Text autoStartText(const Session& session);
/// What the next race is waiting for.
Text waitingText(const Session& session);

}  // namespace arcade::client
