#pragma once

#include "client/tv/couch/couch.hpp"
#include "client/view/state/big_screen.hpp"

namespace arcade::client {

/// The big screen, for a platform to supply.
class Tv final : public BigScreen {
 public:
  explicit Tv(KeyLabeller labeller = {}) : couch_(std::move(labeller)) {}

  void update(AppState& app) override;
  std::unique_ptr<BaseScreen> makeBaseScreen(AppState& app) override;
  std::unique_ptr<BaseScreen> makeLobby(const Session& session) override;
  float footHeight(AppState& app) override { return couch_.footHeight(app); }
  void takeInput(Page& page, InputFrame& input) override { couch_.takeInput(page, input); }
  void showOver(Page& page) override { couch_.show(page); }

  const Couch& couch() const { return couch_; }

 private:
  void handOver(AppState& app);

  Couch couch_;
  bool hadPhones_ = false;
};

}  // namespace arcade::client
