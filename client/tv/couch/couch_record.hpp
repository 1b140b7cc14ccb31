#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/racer.hpp"

namespace arcade::client {

/// What the machine remembers of someone who has played at it.
struct CouchRecord {
  std::optional<int> cluster;  ///< Of `kKeyClusters`. Without one, they play with a gamepad.
  // The gamepad that they last had
  int padIndex = 0;
  unsigned padModel = 0;

  std::string server;  ///< The token goes to no other.
  std::optional<std::string> token;
  std::string name;
  Assist assist = Assist::None;
  std::string room;  ///< Where they have a seat to go back to. Empty once they have left.

  /// How likely this gamepad is to be theirs, from 0 to 3.
  int likenessTo(int index, unsigned model) const {
    return 2 * int{model == padModel} + int{index == padIndex};
  }
  bool operator==(const CouchRecord&) const = default;
};

/// For `Settings::couch`.
std::string encodeCouch(const std::vector<CouchRecord>& records);
/// What is damaged is as good as nothing, since a press then makes a new player.
std::vector<CouchRecord> parseCouch(std::string_view text);

}  // namespace arcade::client
