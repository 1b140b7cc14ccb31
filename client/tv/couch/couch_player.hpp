#pragma once

#include "client/core/rival_picker.hpp"
#include "client/tv/couch/seat_menu.hpp"
#include "client/view/hud/pad.hpp"

namespace arcade::client {

/// Someone who has joined at the big screen's machine.
struct CouchPlayer {
  explicit CouchPlayer(CouchRecord record) : seat(std::move(record)) {}

  bool hasKeys() const { return seat.record().cluster.has_value(); }
  /// Only if they have keys.
  const KeyCluster& keys() const { return kKeyClusters.at(*seat.record().cluster); }
  bool unplugged() const { return !hasKeys() && !gamepad; }
  /// From the countdown until their own run is over.
  bool racing() const {
    const Session* session = seat.session();
    return session != nullptr && session->midRace() && session->race()->own() &&
           !session->race()->own()->present().over();
  }

  CouchSeat seat;
  std::optional<int> gamepad;  ///< Its index, while it is plugged in.
  SeatMenu menu;
  Pad pad;
  RivalPicker rivals;
  /// Until then a press is taken to be left over from a race, or from joining.
  Micros deafUntil{};
  Micros raceSeenAt = -std::chrono::hours(1);
  Micros excusedUntil{};  ///< What was said for them while unplugged is not repeated sooner.
  Text note;              ///< Why their latest request was refused.
  Micros noteEndsAt{};
};

}  // namespace arcade::client
