#pragma once

#include <string_view>

namespace arcade::client {

struct Page;

/// A screen that the player opens over the menu or a room, and comes back from.
class Sheet {
 public:
  virtual ~Sheet() = default;

  virtual std::string_view title() const = 0;
  virtual void show(Page& page) = 0;
};

}  // namespace arcade::client
