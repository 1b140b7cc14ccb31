#pragma once

#include "client/tv/couch/couch.hpp"

namespace arcade::client {

/// Keeps the host's role where there are controls for it: on a phone, or on the screen itself.
class Hosting {
 public:
  /// Call on every update of a big screen.
  void update(AppState& app, Couch& couch);

 private:
  void handToPhone(AppState& app, const Couch& couch);

  bool hadPhones_ = false;
  /// The phone that hosts, and for as long as it is only away, the one that did.
  PlayerId phoneHost_;
  bool phoneHostWasAway_ = false;
  Micros nextRequestAt_{};
};

}  // namespace arcade::client
