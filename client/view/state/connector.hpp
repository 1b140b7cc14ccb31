#pragma once

#include <optional>
#include <string>
#include <utility>

#include "client/core/session.hpp"
#include "client/view/state/account.hpp"
#include "client/view/state/assist_asker.hpp"
#include "client/view/state/notices.hpp"
#include "client/view/state/room_news.hpp"
#include "common/wording/names.hpp"

namespace arcade::client {

/// True for a request that puts the player among friends, who need to know who they are.
bool needsName(const ClientMessage& request);

/// A `Create` or a `Configure`, for that board's game and course.
template <class Choice>
Choice choiceOf(const BoardId& board) {
  return {.game = std::string(board.game->id),
          .mode = board.mode,
          .course = board.courseId ? CourseKind::Random : board.course,
          .courseId = board.courseId};
}

/// Null if no person is seated and connected.
const msg::Room::Player* firstPersonIn(const msg::Room& room);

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
  /// Connects if need be, and sends the request. A `Join` knocks if the room is locked. If it asks
  /// for another room, `then` is sent there.
  void ask(ClientMessage request, std::vector<ClientMessage> then = {});
  /// True from a request for a room until it is answered.
  bool entering() const { return entry_ && !entry_->refused; }
  /// Once, when that answer was no.
  std::optional<Problem> takeRefusal() { return std::exchange(refusal_, {}); }
  /// Once, when no server could be reached to race this course alone.
  std::optional<std::string> takeUnreachedCourseId() {
    return std::exchange(unreachedCourseId_, {});
  }
  /// Takes effect at the next update, so that a screen never loses its room halfway through.
  void disconnect() { disconnecting_ = true; }

  /// Once, after the server has refused the greeting for want of its password.
  std::optional<PasswordRefusal> takePasswordRefusal() {
    return std::exchange(passwordRefusal_, {});
  }
  /// Greets again, and repeats the request that was never answered.
  void retry();

  /// Whether a big screen makes the first person who comes the host, so that nobody has to get up.
  bool& handsOver() { return handsOver_; }

 private:
  struct Entry {
    ClientMessage request;
    std::vector<ClientMessage> then;
    std::string fromRoom;   ///< The code of the room that it was made in, if any.
    bool goesBack = false;  ///< It is this client's own attempt to get a lost place back.
    bool refused = false;
  };

  void followSession();
  void followRoom();
  /// True if it has set about getting the player's place back.
  bool goBack(const Problem& problem);
  void remember();
  void report(const Problem& problem);
  void hangUp();

  Platform* platform_;
  Settings* settings_;
  const Account* account_;
  Notices* notices_;
  Micros now_;
  std::optional<Session> session_;
  RoomNews news_;
  std::string connectedName_;
  std::string connectedServer_;
  Look toldLook_;
  std::optional<Entry> entry_;
  std::optional<ClientMessage> unanswered_;  ///< Until the greeting is accepted.
  std::optional<msg::Join> wayBack_;         ///< Into the room that the player was last in.
  std::optional<Micros> retryAt_;
  AssistAsker assist_;
  std::optional<Problem> refusal_;
  std::optional<std::string> unreachedCourseId_;
  std::optional<Problem> loss_;  ///< Why the way back was taken.
  std::optional<PasswordRefusal> passwordRefusal_;
  bool handsOver_ = true;
  bool renameDue_ = false;
  bool disconnecting_ = false;
  std::optional<ClientMessage> afterHangUp_;  ///< A race alone that was asked for meanwhile.
};

}  // namespace arcade::client
