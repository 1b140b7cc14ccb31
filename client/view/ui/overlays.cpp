#include "client/view/ui/overlays.hpp"

#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void drawWeakSign(Page& page, bool overGame) {
  // Each in the corner that its screens leave free.
  const Rect box = overGame ? Rect{page.area.x + 16, page.area.bottom() - 50, 180, 34}
                            : Rect{page.content().right() - 180, page.area.y + 6, 180, 34};
  page.canvas.box(box, kNight.alpha(0.8F), 12);
  for (const float bar : {0.0F, 1.0F, 2.0F}) {
    const float height = 7 + 5 * bar;
    page.canvas.box({box.x + 12 + 7 * bar, box.bottom() - 9 - height, 5, height},
                    bar == 0 ? kBad : kWhite.alpha(0.3F), 1.5F);
  }
  page.canvas.text("Weak connection", {box.x + 41, box.centre().y},
                   {.size = 15, .color = kBad.lighter(0.3F)});
}

}  // namespace

void drawNotices(Page& page, bool overGame) {
  const TextStyle style{.size = 18, .color = kInk, .maxWidth = page.area.w - 80};
  Vec at{page.area.centre().x, page.area.y + 114};
  const Session* session = page.app.session();
  if (session != nullptr && session->status() == Session::Status::Reconnecting) {
    drawPill(page.canvas, at,
             "The connection broke. Reconnecting (try " +
                 std::to_string(session->reconnectAttempts()) +
                 "). Your seat is held for a minute.",
             style, kGold);
    at.y += 42;
  } else if (page.app.inRoom() && session->weakConnection()) {
    drawWeakSign(page, overGame);
  }
  if (const auto& notice = page.app.notice()) {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(saturate(0.3F + 6 * secondsIn(page.app.now() - notice->shownAt)));
    drawPill(page.canvas, at, notice->text, style, notice->bad ? kBad.lighter(0.3F) : kGood);
  }
}

void drawStats(Page& page, float frameMs) {
  const Session* session = page.app.session();
  const auto roundTrip = session != nullptr ? session->roundTrip() : std::nullopt;
  const OwnLane* own = session != nullptr && session->race() && session->race()->own()
                           ? &*session->race()->own()
                           : nullptr;
  const long tenths = std::lround(frameMs * 10);
  const auto lines = std::to_array<std::pair<std::string_view, std::string>>({
      {"Ping", roundTrip ? std::to_string(toMillis(*roundTrip)) + " ms" : "-"},
      {"Late inputs", own != nullptr ? std::to_string(own->lateInputs()) : "-"},
      {"Corrections", own != nullptr ? std::to_string(own->corrections()) : "-"},
      {"Frame time", std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " ms"},
  });
  const Rect box{page.area.right() - 206, page.area.bottom() - 120, 190, 104};
  page.canvas.box(box, kNight.alpha(0.85F), 12);
  float y = box.y + 19;
  for (const auto& [label, value] : lines) {
    page.canvas.text(label, {box.x + 14, y}, {.size = 14, .color = kMuted});
    page.canvas.text(value, {box.right() - 14, y}, {.size = 14, .align = Align::Right});
    y += 22;
  }
}

}  // namespace arcade::client
