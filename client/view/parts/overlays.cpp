#include "client/view/parts/overlays.hpp"

#include "client/view/ui/flow.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/wording/wording.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// In the middle of a strip, and at the foot of a column.
Rect placeIn(Rect room, float width, float height) {
  Rect place = around(room.centre(), width, std::min(height, room.h));
  if (room.h > 60) place.y = room.bottom() - place.h;
  return place;
}

void showWeakSign(Page& page, Rect room) {
  const Rect box = placeIn(room, 180, 34);
  const Ui::Parent group(page.ui, Role::Group, tr("Status"), box);
  page.canvas.box(box, kNight.alpha(0.8F), 12);
  for (const float bar : {0.0F, 1.0F, 2.0F}) {
    const float height = 7 + 5 * bar;
    page.canvas.box({box.x + 12 + 7 * bar, box.centre().y + 8 - height, 5, height},
                    bar == 0 ? kBad : kWhite.alpha(0.3F), 1.5F);
  }
  showText(page, tr("Weak connection"), {box.x + 41, box.centre().y},
           {.size = 15, .color = kBad.lighter(0.3F)});
}

void showNotice(Page& page, Rect room, const Text& text, Color background) {
  constexpr float kPadding = 12;
  const Rect inside = around(room.centre(), room.w - 2 * kPadding, room.h);
  const Vec taken = wrap(page.canvas, text, page.textSize(18), {inside.w, inside.h}).taken;
  const Rect box = placeIn(room, taken.x + 2 * kPadding, taken.y + 10);
  const Ui::Parent group(page.ui, Role::Group, tr("Status"), box);
  page.canvas.box(box, background, 14);
  showFitted(page, text, around(box.centre(), taken.x + 1, taken.y),
             {.size = 18, .color = kInk, .align = Align::Centre});
}

bool isReconnecting(AppState& app) {
  return app.session() != nullptr && app.session()->status() == Session::Status::Reconnecting;
}

Text reconnectingText(const Session& session) {
  if (session.restarting()) return tr("The server is restarting. Back in a moment.");
  if (session.brokenFor() > session.seatHold())
    return tr("Still trying to reach the server. If it is only restarting, your room is kept.");
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(session.seatHold()).count();
  return trn(
      "The connection broke. Reconnecting (try {attempt}). Your seat is held for a minute.",
      "The connection broke. Reconnecting (try {attempt}). Your seat is held for {count} minutes.",
      std::max<std::int64_t>(minutes, 1), {{"attempt", session.reconnectAttempts()}});
}

}  // namespace

bool hasNotice(AppState& app) { return isReconnecting(app) || app.notices().current(); }

void showStatus(Page& page) {
  AppState& app = page.app;
  if (!page.status) return;
  page.ui.endDialog();
  if (isReconnecting(app)) {
    showNotice(page, *page.status, reconnectingText(*app.session()), kGold);
  } else if (const auto& notice = app.notices().current()) {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(saturate(0.3F + 6 * secondsIn(app.now() - notice->shownAt)));
    showNotice(page, *page.status, notice->text, notice->bad ? kBad.lighter(0.3F) : kGood);
  } else if (app.inRoom() && app.session()->weakConnection()) {
    showWeakSign(page, *page.status);
  }
}

void showWarning(Page& page, Rect& area) {
  const auto& notice = page.app.notices().current();
  if (!notice || !notice->bad) return;
  page.status.reset();
  showLines(page, area, Edge::Top, notice->text, {.size = 16, .color = kBad.lighter(0.4F)});
}

void drawStats(Page& page, float frameMs) {
  const Session* session = page.app.session();
  const auto roundTrip = session != nullptr ? session->roundTrip() : std::nullopt;
  const OwnLane* own = session != nullptr && session->race() && session->race()->own()
                           ? &*session->race()->own()
                           : nullptr;
  const long tenths = std::lround(frameMs * 10);
  const auto lines = std::to_array<std::pair<Text, Text>>({
      {tr("Ping"),
       roundTrip ? tr("{milliseconds} ms", {{"milliseconds", toMillis(*roundTrip)}}) : "-"},
      {tr("Late inputs"), own != nullptr ? std::to_string(own->lateInputs()) : "-"},
      {tr("Corrections"), own != nullptr ? std::to_string(own->corrections()) : "-"},
      {tr("Frame time"), tr("{milliseconds} ms", {{"milliseconds", tenthsText(tenths)}})},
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
