#include "client/view/screens/build_off/build_site.hpp"

#include "client/view/games/rally/side_view.hpp"
#include "client/view/ui/text.hpp"
#include "common/protocol/replay.hpp"

namespace arcade::client {
namespace {

constexpr float kTilePx = 40;

/// Paints the tiles of a lane that has not begun, as they are when a player reaches them.
void paintAtRest(Surface& surface, const SiteView& stretch, const Lane& lane,
                 const rally::Layout& layout, bool backdrop) {
  Canvas& canvas = surface.canvas;
  const GameStillArt& art = *findStillArt(lane.run().game->id);
  const LaneView view{.before = lane, .after = lane};
  const float scale = stretch.tile / kTilePx;
  const Vec start = side::toView(view, {});
  const Vec corner = stretch.toTiles({stretch.area.x, stretch.area.y}) * kTilePx;
  const Rect visible{start.x + corner.x, start.y - corner.y, stretch.area.w / scale,
                     stretch.area.h / scale};
  const ActBlend acts(layout, corner.x + visible.w / 2);
  const Canvas::Scope scope(canvas);
  canvas.translate({stretch.area.x, stretch.area.y});
  canvas.scale(scale);
  canvas.translate({0, -visible.y});
  // The scenery stands still while the course scrolls.
  if (backdrop) art.drawScenery(canvas, {visible.moved({-visible.x, 0}), view, {}, 0, true}, acts);
  canvas.translate({-visible.x, 0});
  const Scene scene{visible, view, {}, surface.calm ? 0 : surface.seconds, surface.calm};
  if (backdrop) {
    art.drawGround(canvas, scene, acts);
    drawFinishLine(canvas, start.x + pixels(layout.length), visible.y, side::kFloorY);
  }
  rally::forEachCell(*layout.grid, rally::Track({std::shared_ptr<void>(), &layout}),
                     side::visibleSlices(scene, *layout.grid), {0, layout.grid->cellsPerSlice - 1},
                     [&](const rally::Cell& cell) { art.drawTile(canvas, scene, cell); });
}

void drawCross(Canvas& canvas, Vec centre, float radius) {
  canvas.circle(centre, radius, palette::kBad);
  for (const float side : {-0.45F, 0.45F})
    canvas.line(centre + Vec{-0.45F, side} * radius, centre + Vec{0.45F, -side} * radius,
                radius / 4, palette::kWhite);
}

/// The pieces that have no tiles.
void drawTileless(Canvas& canvas, const build_off::Piece& piece, Rect box) {
  const Canvas::Scope scope(canvas);
  if (piece.role == build_off::Piece::Role::Remover) {
    canvas.translate(box.centre());
    canvas.rotate(-0.7F);
    const Rect rubber = around({}, box.w, 0.5F * box.w);
    canvas.box(rubber, rgb(0xFF8FB1), box.w / 8);
    return canvas.box({0, rubber.y, rubber.w / 2, rubber.h}, rgb(0x5B8CFF), box.w / 8);
  }
  canvas.fill(box, rgb(0x1C0E26));
  for (int spike = 0; spike < 2 * piece.width; ++spike) {
    const Rect it = column(box, spike, 2 * piece.width, 0);
    canvas.polygon(
        {{it.x, it.bottom()}, {it.centre().x, it.y + it.h / 3}, {it.right(), it.bottom()}},
        palette::kBad);
  }
}

}  // namespace

bool BuildSite::follow(const msg::Room& room) {
  const LiveBuildOff& live = *room.buildOff;
  marks_ = marksIn(room);
  if (text_ == live.text && way_ == live.way && (!growing_ || growing_->pieces() == live.pieces))
    return growing_.has_value();
  text_ = live.text;
  way_ = live.way;
  growing_.reset();
  const auto parsed = parseCourseFile(text_);
  if (!parsed || build_off::piecesOf(*parsed->game).empty()) return false;
  growing_.emplace(*parsed, live.pieces);

  constexpr Tick kLongestWay = 120 * kTicksPerSecond;
  wayLine_.clear();
  const LaneTimeline run = timelineOf({.course = course(), .inputs = way_});
  for (Lane lane = run.settled(); !lane.over() && lane.tick() < kLongestWay;) {
    run.advance(lane, lane.tick() + 1);
    const Place place = placeOf(lane);
    wayLine_.push_back(pixels(Point{place.along, place.across}));
  }
  return true;
}

void BuildSite::draw(Surface& surface, const SiteView& stretch) const {
  const Canvas::Scope scope(surface.canvas);
  surface.canvas.clip(stretch.area);
  paintAtRest(surface, stretch, Lane(course()), course().drawing->layout, true);
  const auto [first, end] = growing_->buildable();
  for (const Rect free : {Rect{-99, -1, static_cast<float>(first + 99), 99},
                          Rect{static_cast<float>(end), -1, 99, 99}})
    surface.canvas.fill(stretch.rectOf(free), palette::kNight.alpha(0.35F));
  for (const PieceMark& mark : marks_) {
    const Rect box = stretch.rectOf(mark.tiles);
    if (box.overlaps(stretch.area)) mark.draw(surface.canvas, box, stretch.tile);
  }
}

void BuildSite::drawWay(Canvas& canvas, const SiteView& stretch) const {
  const float radius = std::max(stretch.tile / 11, 1.2F);
  for (std::size_t tick = 0; tick < wayLine_.size(); tick += 4) {
    const Vec at = stretch.toScreen(wayLine_[tick]);
    if (!stretch.area.inset(radius).contains(at)) continue;
    canvas.circle(at, 1.6F * radius, palette::kInk.alpha(0.55F));
    canvas.circle(at, radius, palette::kWhite);
  }
}

void BuildSite::drawPiece(Surface& surface, const build_off::Piece& piece, int row, Vec corner,
                          float tile) const {
  const Vec size = Vec{static_cast<float>(piece.width), static_cast<float>(piece.height)} * tile;
  const Rect box{corner.x, corner.y - size.y, size.x, size.y};
  if (piece.tiles.find_first_not_of(' ') == std::string_view::npos)
    return drawTileless(surface.canvas, piece, box);
  // A course that has nothing else, and on which it is out of the player's reach.
  constexpr int kColumn = 8;
  const rally::Grid& grid = *course().game->tuning.grid;
  row = std::clamp(row, 0, grid.cellsPerSlice - piece.height);
  rally::Layout layout{&grid};
  layout.slices.resize(kColumn + piece.width, rally::Layout::kEmptySlice);
  for (int x = 0; x < piece.width; ++x) {
    for (int y = 0; y < piece.height; ++y) layout.slices[kColumn + x][row + y] = piece.tileAt(x, y);
  }
  const SiteView alone{
      {box.x, box.y, box.w, box.h + (static_cast<float>(row) + 0.5F) * tile}, kColumn, tile};
  // What hangs from the top or stands on a post is drawn far beyond its tiles.
  const Canvas::Scope scope(surface.canvas);
  const Rect looks = looksOf(piece).moved({kColumn, static_cast<float>(row)});
  surface.canvas.clip(alone.rectOf(looks).inset(-0.5F * tile));
  paintAtRest(surface, alone, Lane(course()).withLayout(layout), layout, false);
}

void BuildSite::drawCard(Surface& surface, Rect card, const build_off::Piece& piece,
                         bool chosen) const {
  using namespace palette;
  const Color accent = piece.role == build_off::Piece::Role::Trap ? kBad : kGood;
  surface.canvas.box(card, {kRaised.lighter(chosen ? 0.4F : 0.15F), kPanel}, 12);
  surface.canvas.outline(card, chosen ? kGold : accent.alpha(0.7F), 12, chosen ? 4 : 2);
  card = card.inset(5);
  const Rect caption = takeBottom(card, card.h * 0.3F, 0);
  drawFitted(surface, piece.name, caption, {.size = caption.h * 0.6F, .align = Align::Centre});
  constexpr int kMiddleRow = 5;
  const Rect looks = looksOf(piece);
  const float tile = std::min(card.w / (looks.w + 0.6F), card.h / (looks.h + 0.6F));
  drawPiece(surface, piece, kMiddleRow,
            card.centre() + Vec{-looks.centre().x, looks.centre().y} * tile, tile);
}

void BuildSite::drawGhost(Surface& surface, const SiteView& stretch, const msg::Room& room,
                          const PlayerId& owner, const Placement& at, bool refused) const {
  const build_off::Piece* piece = pieceIn(room, at.piece);
  PieceMark mark = markOf(room, owner, at);
  const Rect box = stretch.rectOf(mark.tiles);
  if (piece == nullptr || !box.overlaps(stretch.area)) return;
  Canvas& canvas = surface.canvas;
  const Canvas::Scope scope(canvas);
  canvas.clip(stretch.area);
  canvas.box(box.inset(-0.25F * stretch.tile),
             (refused ? palette::kBad : palette::kWhite).alpha(0.45F), 0.4F * stretch.tile);
  drawPiece(surface, *piece, at.y,
            stretch.toScreen({static_cast<float>(at.x), static_cast<float>(at.y)}), stretch.tile);
  mark.draw(canvas, box, stretch.tile);
  if (refused) drawCross(canvas, box.centre(), std::max(0.45F * stretch.tile, 6.0F));
}

void BuildSite::drawNews(Page& page, const SiteView& stretch, const Session& session) const {
  const msg::Room& room = *session.room();
  Canvas& canvas = page.canvas;
  for (const PieceNews& answer : session.building().answers) {
    const Micros age = page.app.now() - answer.heardAt;
    if (age > kNewsLife) continue;
    const Canvas::Scope scope(canvas);
    canvas.clip(stretch.area);
    const PieceMark mark = markOf(room, answer.id, answer.at);
    const Vec centre = stretch.rectOf(mark.tiles).centre();
    canvas.fade(saturate(secondsIn((answer.refusal ? kNewsLife : kNewsLife / 5) - age)));
    if (!answer.refusal) {
      canvas.ring(centre, stretch.tile * (2 + (page.calm ? 0 : 3 * secondsIn(age))),
                  stretch.tile / 4, mark.color);
      continue;
    }
    if (const PlacedPiece* rival = pieceOfRound(*room.buildOff, answer.rival.value_or(""))) {
      const Rect box = stretch.rectOf(markOf(room, rival->owner, rival->at).tiles);
      canvas.line(centre, box.centre(), stretch.tile / 6, palette::kBad);
      canvas.outline(box.inset(-0.4F * stretch.tile), palette::kBad, 8, stretch.tile / 6);
    }
    drawGhost(page, stretch, room, answer.id, answer.at, true);
  }
  const Canvas::Scope scope(canvas);
  canvas.fade(0.6F);
  for (const PieceNews& held : session.building().hovering)
    drawGhost(page, stretch, room, held.id, held.at, false);
}

const PlacedPiece* pieceOfRound(const LiveBuildOff& buildOff, const PlayerId& owner) {
  for (const PlacedPiece& piece : buildOff.pieces) {
    if (!owner.empty() && piece.owner == owner && piece.round == buildOff.round) return &piece;
  }
  return nullptr;
}

Text noHandText(const Session& session) {
  const LiveBuildOff& live = *session.room()->buildOff;
  if (session.seat() == nullptr) return tr("You are watching. Take a seat to build and race.");
  const auto& answers = session.building().answers;
  const bool placed =
      std::any_of(answers.begin(), answers.end(),
                  [&](const PieceNews& it) { return it.id == session.self() && !it.refusal; }) ||
      pieceOfRound(live, session.self()) != nullptr;
  return placed ? tr("Your piece is placed. Get ready to race!")
                : tr("You race this round, and build when it is your turn.");
}

Text answerText(const msg::Room& room, const PieceNews& answer) {
  const Text piece = ownedPieceText(room, answer.id, answer.at.piece);
  // Translators: {piece} and {rival} are each as in "Mint's Crate".
  if (!answer.refusal) return tr("{piece} has landed.", {{"piece", piece}});
  const bool blocks = answer.refusal == ErrorCode::NoWayThrough;
  if (!answer.rival) {
    return blocks ? tr("{piece} would leave no way through.", {{"piece", piece}})
                  : tr("{piece} does not fit there.", {{"piece", piece}});
  }
  const PlacedPiece* first = pieceOfRound(*room.buildOff, answer.rival.value_or(""));
  const Text rival = ownedPieceText(room, *answer.rival, first != nullptr ? first->at.piece : "");
  return blocks
             ? tr("{rival} came first, and with {piece} there would be no way through.",
                  {{"piece", piece}, {"rival", rival}})
             : tr("{rival} took that place before {piece}.", {{"piece", piece}, {"rival", rival}});
}

}  // namespace arcade::client
