#pragma once

#include <string>

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// A name as it is spelt with a gamepad. Up and down change its last letter, right adds one, and
/// left takes one away.
class Spelling {
 public:
  void press(Command direction);
  /// Each word has a capital letter.
  std::string name() const;

 private:
  std::string letters_ = "a";
};

}  // namespace arcade::client
