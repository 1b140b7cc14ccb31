#pragma once

#include <string>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// What the host can do about one person or bot in the room, at its door, or only in its results.
class PersonSheet final : public Screen {
 public:
  explicit PersonSheet(Racer racer) : racer_(std::move(racer)) {}

  Phrase name() const override { return translatable("Manage"); }
  void show(Page& page) override;

 private:
  void remove(AppState& app) const;

  Racer racer_;
};

/// Seats bots of the skill that the host chooses.
class BotsSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Add bots"); }
  void show(Page& page) override;
};

}  // namespace arcade::client
