#pragma once

#include "client/tv/couch/hosting.hpp"
#include "client/view/state/big_screen.hpp"

namespace arcade::client {

/// The big screen, for a platform to supply.
class Tv final : public BigScreen {
 public:
  explicit Tv(KeyLabeller labeller = {}) : couch_(std::move(labeller)) {}

  void update(AppState& app) override;
  std::unique_ptr<BaseScreen> makeBaseScreen(AppState& app) override;
  float footHeight() override { return couch_.footHeight(); }
  void takeInput(Page& page, InputFrame& input) override { couch_.takeInput(page, input); }
  void showOver(Page& page) override { couch_.show(page); }

  const Couch& couch() const { return couch_; }

 private:
  Couch couch_;
  Hosting hosting_;
};

}  // namespace arcade::client
