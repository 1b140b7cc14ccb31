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
    std::string playerName;
    std::string title;
    Mode mode = kDefaultMode;
    std::string result;
    bool offersPlayer = true;
  };

  explicit RunSheet(Run run) : run_(std::move(run)) {}

  std::string_view name() const override { return "Run"; }
  void show(Page& page) override;

 private:
  Run run_;
};

}  // namespace arcade::client
