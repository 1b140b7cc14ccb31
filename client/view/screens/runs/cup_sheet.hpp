#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/rows.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// A stored cup or build-off: its table, and its races to watch again.
class CupSheet final : public Screen {
 public:
  enum class Tab : std::uint8_t { Table, Races };

  CupSheet(AppState& app, const std::string& id, Tab tab);

  Phrase name() const override { return translatable("Finished cup"); }
  void show(Page& page) override;

 private:
  Remote<CupBody> cup_{parseCupPage};
  Tab tab_;
  PagedRows list_;
};

}  // namespace arcade::client
