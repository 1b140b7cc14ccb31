#pragma once

#include <string>
#include <vector>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Asks for the player's name, and stays until the server has taken it.
class NameSheet final : public Screen {
 public:
  static constexpr Phrase kName = translatable("Your name");
  enum class Then : std::uint8_t { Rename, Enter, Retry };

  /// `request` and `then` are for `Then::Enter`, as in `Connector::ask`.
  NameSheet(AppState& app, Then what, ClientMessage request = {},
            std::vector<ClientMessage> then = {})
      : what_(what),
        request_(std::move(request)),
        then_(std::move(then)),
        before_(app.settings().name) {}

  Phrase name() const override { return kName; }
  void show(Page& page) override;

 private:
  void submit(AppState& app);

  Then what_;
  ClientMessage request_;
  std::vector<ClientMessage> then_;
  std::string before_;
  std::string typed_ = before_;
};

/// Asks for a room, and first for the player's name if they have none and would be among friends.
void enterRoom(AppState& app, ClientMessage request, std::vector<ClientMessage> then = {});

}  // namespace arcade::client
