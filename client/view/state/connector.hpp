#pragma once

#include <optional>
#include <string>
#include <utility>

#include "client/core/session.hpp"
#include "client/view/state/account.hpp"
#include "client/view/state/notices.hpp"

namespace arcade::client {

/// True for a request to open a room on a big screen, which needs no name.
bool asksForBigScreen(const ClientMessage& request);

enum class PasswordRefusal : std::uint8_t {
  Unknown,  ///< The player gave none, or mistyped it.
  Changed   ///< The one that worked last time no longer does.
};

/// Opens a session when there is something to ask, and closes it again. What the session learns
/// goes into the settings, and what goes wrong becomes a notice.
class Connector {
 public:
  Connector(Platform& platform, Settings& settings, const Account& account, Notices& notices,
            Micros now)
      : platform_(&platform),
        settings_(&settings),
        account_(&account),
        notices_(&notices),
        now_(now) {}

  void update(Micros now);

  /// Null when there is no connection, and none is being made.
  Session* session() { return session_ ? &*session_ : nullptr; }
  bool inRoom() const { return session_ && session_->room(); }

  /// Opens a session, unless there is one with this name and server. False if it cannot.
  bool connect();
  /// Connects if need be, and sends the request. A `Join` knocks if the room is locked.
  void ask(ClientMessage request);
  /// Takes effect at the next update, so that a screen never loses its room halfway through.
  void disconnect() { disconnecting_ = true; }

  /// Tells the server of a name that the player has changed in the settings, if they have.
  void storeNewName();

  /// Once, after the server has refused the greeting for want of its password.
  std::optional<PasswordRefusal> takePasswordRefusal() {
    return std::exchange(passwordRefusal_, {});
  }
  /// True while a request is left unanswered because the server has refused the name.
  bool nameRefused() const { return nameRefused_ && unanswered_; }
  /// Greets again, and repeats the request that was never answered.
  void retry();

 private:
  void followSession();
  void followKnocks();
  void followGroups();
  void remember();
  void report(const Problem& problem);
  void hangUp();

  Platform* platform_;
  Settings* settings_;
  const Account* account_;
  Notices* notices_;
  Micros now_;
  std::optional<Session> session_;
  std::string groupHeardOf_;
  std::string connectedName_;
  std::string connectedServer_;
  std::optional<ClientMessage> unanswered_;
  std::optional<PasswordRefusal> passwordRefusal_;
  bool knocking_ = false;
  std::size_t knocksHeard_ = 0;
  bool nameRefused_ = false;
  bool renameDue_ = false;
  bool disconnecting_ = false;
};

}  // namespace arcade::client
