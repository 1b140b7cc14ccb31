#pragma once

#include "client/tv/couch/couch_record.hpp"
#include "client/view/state/app_state.hpp"
#include "client/view/state/assist_asker.hpp"

namespace arcade::client {

/// One player's own connection, which keeps them seated in whatever room the screen shows.
class CouchSeat {
 public:
  explicit CouchSeat(CouchRecord record) : record_(std::move(record)) {}

  /// Returns why they cannot have a seat. That is final.
  std::optional<Problem> update(AppState& app);
  /// Gives the seat up.
  void leave();
  /// Ends their run, for which the race then no longer waits, and takes a seat again.
  void stepOutOfRace();

  CouchRecord& record() { return record_; }
  const CouchRecord& record() const { return record_; }
  /// Null unless they have a seat.
  Session* session() { return isSeated() ? &*session_ : nullptr; }
  const Session* session() const { return isSeated() ? &*session_ : nullptr; }
  /// Empty until the server has greeted them.
  PlayerId id() const { return session_ ? session_->self() : PlayerId(); }
  bool knocking() const { return session_ && session_->knocking(); }
  /// Once: why a request of theirs in the room was refused.
  std::optional<Problem> takeRefusal() { return std::exchange(refusal_, {}); }

 private:
  bool isSeated() const { return session_ && session_->seat() != nullptr; }
  std::optional<Problem> connect(AppState& app);
  /// Returns it, if it is final.
  std::optional<Problem> weigh(Problem problem, Micros now);
  void askForSeat();

  CouchRecord record_;
  std::optional<Session> session_;
  AssistAsker assist_;
  std::optional<Problem> refusal_;
  std::string askedRoom_;  ///< Until the request is answered.
  Micros retryAt_{};
};

}  // namespace arcade::client
