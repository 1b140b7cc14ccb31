#pragma once

#include <string>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Asks for a room's code or link, and on the desktop for the server.
class JoinSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Join a room"); }
  void show(Page& page) override;

 private:
  void join(Page& page, bool watch);

  std::string code_;
};

}  // namespace arcade::client
