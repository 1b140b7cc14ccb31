#include "client/tv/couch/seat_card.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// The row of their menu that a card shows.
struct CardRow {
  Text label;
  bool acts = true;      ///< The button does something.
  bool chooses = false;  ///< So do left and right.
  bool done = false;
  Text hint;  ///< In place of their keys.
};

Text buttonName(const SeatCard& card) {
  return card.player.hasKeys() ? card.labels.at(card.player.keys().button) : "A";
}

Text backName(const SeatCard& card) {
  return card.player.hasKeys() ? card.labels.at(card.player.keys().boost) : "B";
}

Text keysHint(const SeatCard& card) {
  if (!card.player.hasKeys())
    // Translators: "Start" is a gamepad's button. Up and down show more things to do.
    return tr("↑↓ More · Start: the screen's menu");
  const KeyCluster& keys = card.player.keys();
  const auto named = [&card](const char* arrow, std::string_view position) {
    return joined({arrow, card.labels.at(position)}, "");
  };
  return joined(
      {named("←", keys.left), named("↑", keys.up), named("↓", keys.down), named("→", keys.right)},
      "  ");
}

CardRow buildingRow(const SeatCard& card, const Session& session) {
  const Cursor& cursor = card.player.menu.cursor();
  const auto hand = session.hand();
  // Their own connection may hear of the build-off later than the screen's.
  if (!session.midBuildOff()) return {.acts = false};
  if (cursor.card >= std::ssize(hand)) return {.label = noHandText(session), .acts = false};
  const build_off::Piece* piece = pieceIn(*session.room(), hand[cursor.card]);
  const Text name = piece != nullptr ? Text(piece->name) : Text(hand[cursor.card]);
  const auto landing = cursor.landing(*card.site, hand);
  if (!landing) return {.label = name, .chooses = true};
  if (session.building().awaited) return {.label = tr("Looking for a way through…"), .acts = false};
  const auto misfit = card.site->growing().misfitOf(*landing);
  return {.label = tr("Place it"),
          .acts = !misfit,
          .hint = misfit ? misfit->reason
                         : joined({card.player.hasKeys() ? keysHint(card)
                                                         : labelled("←↑↓→", tr("Move")),
                                   labelled(backName(card), tr("Put it back"))},
                                  " · ")};
}

CardRow playingRow(AppState& app, const SeatCard& card, const Session& session) {
  if (card.site != nullptr) return buildingRow(card, session);
  if (awaitsPodium(session)) {
    const CupRow* own = tablesIn(*session.room())->rowOf(session.self());
    return {.label = pointsText(own != nullptr ? own->points : 0), .acts = false};
  }
  const bool ready = session.seat()->ready;
  const int choice = card.player.menu.choice();
  const Ballot* ballot = openBallotOf(session);
  if (ballot == nullptr || choice >= std::ssize(ballot->choices))
    return {.label = ready ? tr("Ready! (undo)") : tr("Ready"), .done = ready};
  return {.label = choice == 0 && !session.room()->cup ? tr("Play again")
                                                       : titleOf(app, ballot->choices[choice]),
          .chooses = true,
          .done = hasVotedFor(session, choice)};
}

CardRow rowOf(AppState& app, const SeatCard& card) {
  const CouchPlayer& player = card.player;
  const Session* session = player.seat.session();
  if (player.unplugged())
    return {.label = tr("Gamepad unplugged"),
            .acts = false,
            .hint = tr("Plug one in, and press a button.")};
  if (session == nullptr)
    return {.label = player.seat.knocking() ? tr("Knocking…") : tr("Connecting…"),
            .acts = false,
            .hint = labelled(backName(card), tr("Leave"))};
  if (card.worksMenus) return {.label = tr("Menu"), .acts = false, .hint = menuHint()};
  if (const auto& spelling = player.menu.spelling())
    return {.label = spelling->name() + '_', .hint = tr("↑↓ Letter · → Next · ← Erase")};
  const Assist assist = player.seat.record().assist;
  switch (player.menu.row()) {
    case SeatMenu::Row::Assist:
      return {.label = assist == Assist::None ? tr("Add an assist") : assistText(assist),
              .chooses = true,
              .done = assist != Assist::None,
              .hint = assistEffect(assist)};
    case SeatMenu::Row::Name:
      return {tr("My name")};
    case SeatMenu::Row::Leave:
      return {tr("Leave")};
    case SeatMenu::Row::Play:
      break;
  }
  return playingRow(app, card, *session);
}

void drawArrow(Canvas& canvas, Vec at, float side, Color color) {
  canvas.polygon({at + Vec{6 * side, 0}, at + Vec{-4 * side, -8}, at + Vec{-4 * side, 8}}, color);
}

void drawRow(Page& page, Rect rect, const CardRow& row, const Text& button) {
  Canvas& canvas = page.canvas;
  const Color ink = row.done ? kInk : kText;
  if (row.acts) {
    rect = around(rect.centre(), rect.w, 38);
    canvas.box(rect, row.done ? kGood : kRaised, kControlRadius);
    const Rect key = takeLeft(rect, std::max(canvas.measure(button, 20) + 24, rect.h), 0).inset(5);
    canvas.box(key, kText, 9);
    canvas.text(button, key.centre(), {.size = 20, .color = kInk, .align = Align::Centre});
  }
  if (row.chooses) {
    drawArrow(canvas, takeLeft(rect, 18, 0).centre(), -1, ink);
    drawArrow(canvas, takeRight(rect, 24, 0).centre(), 1, ink);
  }
  drawFitted(page, row.label, around(rect.centre(), rect.w - 8, rect.h),
             {.size = 24, .color = row.acts ? ink : kGold, .align = Align::Centre});
}

/// Which of the menu's rows it is on.
void drawRowDots(Canvas& canvas, Rect rect, SeatMenu::Row row) {
  for (int index = 0; index < SeatMenu::kRows; ++index) {
    const bool on = index == static_cast<int>(row);
    canvas.circle(line(rect, index, SeatMenu::kRows, 0).centre(), on ? 4 : 2.5F,
                  on ? kText : kMuted.alpha(0.6F));
  }
}

void drawHand(Page& page, Rect rect, const SeatCard& card, const Session& session) {
  const auto hand = session.hand();
  const auto count = static_cast<int>(hand.size());
  const Cursor& cursor = card.player.menu.cursor();
  for (int index = 0; index < count; ++index) {
    const build_off::Piece* piece = pieceIn(*session.room(), hand[index]);
    if (piece == nullptr) continue;
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(cursor.holding && index != cursor.card ? 0.3F : 1);
    card.site->drawCard(page, column(rect, index, count, 6), *piece, index == cursor.card);
  }
}

}  // namespace

bool showSeatCard(Page& page, Rect rect, const SeatCard& card) {
  const CouchPlayer& player = card.player;
  const Session* session = player.seat.session();
  const msg::Room::Player* seat = session != nullptr ? session->seat() : nullptr;
  const Text name = seat != nullptr ? distinctName(seat->racer, session->room()->players)
                                    : nameText(player.seat.record().name);
  const Color color = seat != nullptr ? colorOf(seat->racer) : kMuted;
  const CardRow row = rowOf(page.app, card);
  const Text hint =
      !player.note.empty() ? player.note : (row.hint.empty() ? keysHint(card) : row.hint);
  const Ui::Parent item(page.ui, Role::ListItem, joined({name, row.label, hint}), rect);

  Canvas& canvas = page.canvas;
  canvas.box(rect, color.darker(0.78F), 14);
  canvas.outline(rect, player.unplugged() ? kBad : color, 14, 2.5F);
  rect = around(rect.centre(), rect.w - 16, rect.h - 10);
  Rect top = takeTop(rect, 36, 3);
  const Rect bottom = takeBottom(rect, 28, 1);
  // A card that has grown for building has room to spare.
  if (rect.h > kHandHeight && seat != nullptr && card.site != nullptr && !session->hand().empty())
    drawHand(page, takeTop(rect, kHandHeight - 4, 4), card, *session);
  if (seat != nullptr) {
    drawCritter(canvas, seat->racer, takeLeft(top, 38, 4).centre() + Vec{0, 5}, 23,
                {.mood = seat->ready ? Mood::Happy : Mood::Calm, .seconds = page.seconds});
    if (seat->ready) drawTick(canvas, takeRight(top, 30, 0).centre(), 13);
    drawRowDots(canvas, around(takeRight(rect, 10, 4).centre(), 10, 38), player.menu.row());
  }
  drawFitted(page, name, top, {.size = 28, .color = color.lighter(0.55F)});
  drawRow(page, rect, row, buttonName(card));
  drawFitted(page, hint, bottom,
             {.size = 18,
              .color = player.note.empty() ? kMuted.lighter(0.5F) : kBad.lighter(0.4F),
              .align = Align::Centre});
  return seat != nullptr && !page.app.navigator().baseIsCovered() &&
         page.ui.target(tr("Rename {name}", {{"name", name}}), top, "rename " + session->self());
}

std::vector<Text::Value> controlsOf(const CouchPlayer& player, const KeyLabels& labels,
                                    const Bindings& buttons) {
  const auto nameOfControl = [&](std::size_t control) {
    if (!player.hasKeys()) return keyName(buttons.keys.at(control));
    const KeyCluster& keys = player.keys();
    return labels.at(
        std::array{keys.button, keys.boost, keys.down, keys.left, keys.right}.at(control));
  };
  std::vector<Text::Value> controls;
  controls.reserve(kGameControls);
  for (const std::string_view place : enumNames(GameControl{}))
    controls.emplace_back(std::string(place).c_str(), nameOfControl(controls.size()));
  return controls;
}

Text menuHint() {
  // Translators: "A" and "Start" are a gamepad's buttons.
  return tr("A presses a button · Start: done");
}

}  // namespace arcade::client
