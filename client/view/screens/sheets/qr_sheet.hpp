#pragma once

#include "client/view/parts/page.hpp"
#include "common/protocol/invitation.hpp"

namespace arcade::client {

/// An invitation's QR code, large enough to scan from across a table.
class QrSheet final : public Screen {
 public:
  explicit QrSheet(Invitation invitation) : invitation_(std::move(invitation)) {}

  Phrase name() const override { return translatable("Scan to join"); }
  void show(Page& page) override;

 private:
  Invitation invitation_;
};

/// With its white margin, in a square.
void drawQr(Canvas& canvas, Rect square, std::span<const std::string> rows);

}  // namespace arcade::client
