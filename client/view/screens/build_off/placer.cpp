#include "client/view/screens/build_off/placer.hpp"

#include "client/view/draw/scenery.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr const char* kCourseId = "course";
/// How far above a finger its piece is, so that the finger does not hide it.
constexpr float kLift = 58;
constexpr float kScrollingEdge = 40;

std::string cardId(int card) { return "card " + std::to_string(card + 1); }

}  // namespace

void Placer::show(Page& page, const BuildSite& site, const InputFrame& input, Rect area,
                  Rect cards) {
  const Session& session = *page.app.session();
  const bool opens = view_.area.w == 0;
  const auto rows = static_cast<float>(site.course().game->tuning.grid->cellsPerSlice + 1);
  view_.area = area;
  map_ = takeTop(view_.area, 42, 4);
  view_.tile = std::min(view_.area.h / rows, page.compact() ? 26.0F : 36.0F);
  if (opens) {
    // Each begins somewhere else, so that they do not all want the same place.
    const int seat = session.seat() != nullptr ? session.seat()->racer.seat : 0;
    centreOn(site.columns() * mix(0.2F, 0.85F, scatter(seat, session.room()->buildOff->round)));
  }
  cursor_.holding = cursor_.holding && !session.hand().empty();
  showSlider(page, site, input, area);
  showCards(page, site, input, cards);
  followPointer(page, site, input);
  view_.firstColumn += 3 * input.wheel;
  if (way_) {
    way_->followWay(site, *session.room()->buildOff);
    centreOn(way_->column());
  }
  view_.firstColumn =
      std::max(std::min(view_.firstColumn, site.columns() + 1 - view_.columns()), 0.0F);

  if (way_) {
    way_->draw(page, view_.area, site);
  } else {
    site.draw(page, view_);
    site.drawWay(page.canvas, view_);
    site.drawNews(page, view_, session);
  }
  drawHeldPiece(page, site);
  page.canvas.outline(view_.area.inset(-2), kRaised, 6, 3);
  drawMap(page, site);
}

void Placer::showCards(Page& page, const BuildSite& site, const InputFrame& input, Rect cards) {
  const Session& session = *page.app.session();
  const auto hand = session.hand();
  page.ui.suggestFocus(hand.empty() ? kCourseId : cardId(0));
  // The course keeps the arrows to itself, so a hand that comes late must take the focus from it.
  if (!std::exchange(hadHand_, !hand.empty()) && hadHand_) page.ui.focus(cardId(0));
  for (int index = 0; index < std::ssize(hand); ++index) {
    const build_off::Piece* piece = pieceIn(*session.room(), hand[index]);
    if (piece == nullptr) continue;
    const Rect card = column(cards, index, build_off::kHandSize, 6);
    const bool held = cursor_.holding && cursor_.card == index;
    site.drawCard(page, card, *piece, held);
    if (!pressable(page, card, piece->name, cardId(index), held) || session.building().awaited)
      continue;
    way_.reset();
    cursor_.card = index;
    cursor_.holding = true;
    cursor_.moveTo(view_.toTiles(view_.area.centre()), site);
    if (!input.holds.empty()) grip_ = {input.pointer};
    page.ui.focus(kCourseId);
  }
}

void Placer::showSlider(Page& page, const BuildSite& site, const InputFrame& input, Rect area) {
  const auto landing = cursor_.landing(site, page.app.session()->hand());
  const int x = landing ? landing->x : static_cast<int>(view_.toTiles(area.centre()).x);
  const Text where =
      landing ? tr("Column {column}, row {row}", {{"column", x}, {"row", landing->y}}) : number(x);
  const UiNode slider{.role = Role::Slider,
                      .label = tr("Course"),
                      .rect = area,
                      .id = kCourseId,
                      .value = page.app.translator()(joined({where, misfit_}, ". ")),
                      .position = x,
                      .maximum = static_cast<int>(site.columns())};
  if (const auto at = page.ui.dragged(slider); at && !grip_) {
    grip_ = {pointer_ = *at};
    way_.reset();
  }
  const Ui::Control control = page.ui.control(slider);
  if (control.focused) {
    drawFocusRing(page, area, 4);
    followKeys(page, site, input.move);
  }
  if (control.activated) cursor_.holding ? place(page, site) : putBack(page);
  if (cursor_.holding && page.ui.take(Command::Back)) putBack(page);
}

void Placer::followKeys(Page& page, const BuildSite& site, int move) {
  const Session& session = *page.app.session();
  if (!cursor_.holding) {
    const int step = int{page.ui.take(Command::Right)} - int{page.ui.take(Command::Left)};
    view_.firstColumn += static_cast<float>(step) * view_.columns() / 2;
    return;
  }
  const Vec before = cursor_.at;
  for (const Command command : {Command::Left, Command::Right, Command::Up, Command::Down}) {
    if (page.ui.take(command)) cursor_.press(command, site, session.hand());
  }
  cursor_.glide(move, page.elapsedSeconds(), site);
  if (cursor_.at == before) return;
  view_.firstColumn = std::clamp(view_.firstColumn, cursor_.at.x - 0.7F * view_.columns(),
                                 cursor_.at.x - 0.3F * view_.columns());
}

void Placer::scrollWith(Page& page, const BuildSite& site, Vec pointer) {
  constexpr float kMostColumnsPerSecond = 36;
  const Rect area = view_.area;
  if (pointer.y < area.y) return centreOn((pointer.x - map_.x) / map_.w * site.columns());
  if (!cursor_.holding) {
    view_.firstColumn -= (pointer.x - pointer_.x) / view_.tile;
    return;
  }
  const float push = saturate(1 - (area.right() - pointer.x) / kScrollingEdge) -
                     saturate(1 - (pointer.x - area.x) / kScrollingEdge);
  view_.firstColumn += push * std::abs(push) * kMostColumnsPerSecond * page.elapsedSeconds();
}

void Placer::followPointer(Page& page, const BuildSite& site, const InputFrame& input) {
  const Vec pointer = input.pointer;
  const Rect reach{map_.x - 12, map_.y - kLift, map_.w + 24,
                   view_.area.bottom() - map_.y + 2 * kLift - 8};
  const bool onCourse = reach.contains(pointer);
  const bool onView = onCourse && pointer.y >= view_.area.y;
  if (grip_ && onCourse) {
    grip_->wasOnCourse = true;
    scrollWith(page, site, pointer);
  }
  if (grip_ ? onCourse : !page.touch && pointer != pointer_ && view_.area.contains(pointer)) {
    // It rises as the finger sets off, so that a tap means the very place that was tapped.
    const float lift = page.touch ? std::min((pointer - grip_->from).length(), kLift) : 0;
    cursor_.moveTo(view_.toTiles(onView ? pointer - Vec{0, lift} : view_.area.centre()), site);
  }
  pointer_ = pointer;
  if (!grip_ || !input.holds.empty()) return;
  // After a mere tap on its card, a piece stays held, to be placed with a second one.
  if (std::exchange(grip_, std::nullopt)->wasOnCourse && !onCourse) putBack(page);
  if (onView) place(page, site);
}

void Placer::place(Page& page, const BuildSite& site) {
  Session& session = *page.app.session();
  if (!cursor_.holding) return;
  if (const auto wanted = cursor_.press(Command::Action, site, session.hand()))
    return session.place(*wanted);
  page.app.play(Sound::Warning);
}

void Placer::putBack(Page& page) {
  cursor_.holding = false;
  page.ui.focus(cardId(cursor_.card));
}

void Placer::toggleWay(const Session& session, const BuildSite& site) {
  if (way_) return way_.reset();
  const msg::Room& room = *session.room();
  way_.emplace(site, *room.buildOff, builderIn(room, session.self()));
}

void Placer::drawHeldPiece(Page& page, const BuildSite& site) {
  Session& session = *page.app.session();
  const Building& building = session.building();
  const auto at = building.awaited ? building.awaited : cursor_.landing(site, session.hand());
  misfit_ = {};
  refused_.reset();
  if (!at) return;
  for (const PieceNews& answer : building.answers) {
    if (answer.id == session.self() && answer.at == *at && !building.awaited) refused_ = answer;
  }
  if (const auto misfit = site.growing().misfitOf(*at)) misfit_ = misfit->reason;
  if (!building.awaited) session.hover(*at);
  site.drawGhost(page, view_, *session.room(), session.self(), *at, refused_ || !misfit_.empty());
}

void Placer::drawMap(Page& page, const BuildSite& site) const {
  Canvas& canvas = page.canvas;
  const Session& session = *page.app.session();
  const Vec tile{map_.w / site.columns(), map_.h / SiteView::kRows};
  const auto placeOf = [&](Vec tiles) {
    return Vec{map_.x + tiles.x * tile.x, map_.bottom() - (tiles.y + 0.5F) * tile.y};
  };
  const auto drawMark = [&](const PieceMark& mark, float opacity) {
    canvas.box(
        around(placeOf(mark.tiles.centre()), mark.tiles.w * tile.x + 3, mark.tiles.h * tile.y + 3),
        mark.color.alpha(opacity), 2);
  };
  const Canvas::Scope scope(canvas);
  canvas.clip(map_);
  canvas.box(map_, kPanel, 6);
  const Rect window{placeOf({view_.firstColumn, 0}).x, map_.y, view_.columns() * tile.x, map_.h};
  canvas.box(window, kRaised.lighter(0.1F), 6);
  canvas.outline(window, kWhite, 6, 2);
  for (std::size_t tick = 0; tick < site.wayLine().size(); tick += 6)
    canvas.circle(placeOf(site.wayLine()[tick]), 0.9F, kMuted);
  for (const PieceMark& mark : site.marks()) drawMark(mark, 1);
  for (const PieceNews& held : session.building().hovering)
    drawMark(markOf(*session.room(), held.id, held.at), 0.5F);
}

}  // namespace arcade::client
