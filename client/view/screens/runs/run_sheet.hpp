#pragma once

#include <optional>
#include <string>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// What can be done with one stored run.
class RunSheet final : public Screen {
 public:
  struct Run {
    std::string replay;
    PlayerId player;
    Text playerName;
    Text title;
    Mode mode = kDefaultMode;
    Text result;
    std::optional<std::string> courseId;
    bool offersPlayer = true;
  };

  explicit RunSheet(Run run) : run_(std::move(run)) {}

  Phrase name() const override { return translatable("Run"); }
  void show(Page& page) override;

 private:
  void raceIt(AppState& app) const;

  Run run_;
};

}  // namespace arcade::client
