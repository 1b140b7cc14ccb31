#include "client/tv/screens/big_build_screen.hpp"

#include "client/tv/parts/join_panel.hpp"
#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/screens/big_buttons.hpp"
#include "client/tv/screens/course_rows.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/overlays.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using HeldPieces = std::vector<std::pair<PlayerId, Placement>>;

constexpr std::int64_t kHurrySeconds = 5;
constexpr float kThudSeconds = 0.35F;

/// Where each builder's name points: at what they hold, else at what was refused, else at what
/// they have placed.
HeldPieces piecesToName(const Session& session, HeldPieces pieces, Micros now) {
  const auto add = [&pieces](const PlayerId& id, const Placement& at) {
    if (std::none_of(pieces.begin(), pieces.end(),
                     [&id](const auto& it) { return it.first == id; }))
      pieces.emplace_back(id, at);
  };
  const LiveBuildOff& live = *session.room()->buildOff;
  for (const PieceNews& held : session.building().hovering) add(held.id, held.at);
  for (const PlacedPiece& piece : live.pieces) {
    if (piece.round == live.round) add(piece.owner, piece.at);
  }
  const std::vector<PieceNews>& answers = session.building().answers;
  std::for_each(answers.rbegin(), answers.rend(), [&](const PieceNews& answer) {
    if (now - answer.heardAt < BuildSite::kNewsLife) add(answer.id, answer.at);
  });
  return pieces;
}

/// A refusal needs its words more than a piece that has landed, so none of those pushes it out.
const PieceNews* newsToTell(const Session& session, Micros now) {
  const PieceNews* told = nullptr;
  for (const PieceNews& answer : session.building().answers) {
    if (now - answer.heardAt < BuildSite::kNewsLife &&
        (answer.refusal || told == nullptr || !told->refusal))
      told = &answer;
  }
  return told;
}

void showNews(Page& page, Rect strip) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const PieceNews* news = newsToTell(session, page.app.now());
  const Text idle = room.buildOff->held ? tr("The host is holding the timer") : buildOffGoal();
  if (news != nullptr) {
    const Color color = news->refusal ? kBad : colorOf(builderIn(room, news->id));
    page.canvas.box(strip, color.darker(0.62F), 12);
    page.canvas.outline(strip, color, 12, 2);
  }
  showFitted(page, news != nullptr ? answerText(room, *news) : idle,
             around(strip.centre(), strip.w - 20, strip.h),
             {.size = 26,
              .color = news != nullptr ? kText : kMuted.lighter(0.4F),
              .align = Align::Centre});
}

void drawPiecesInPlay(Page& page, const BuildSite& site, const SiteView& row,
                      const HeldPieces& held) {
  const Session& session = *page.app.session();
  const UnlabelledRow plain(page.canvas, row);
  site.drawNews(page, plain.view(), session);
  for (const auto& [id, at] : held)
    site.drawGhost(page, plain.view(), *session.room(), id, at, false);
}

/// Those who have yet to place a piece.
void showBuilders(Page& page, Rect strip, float seconds) {
  constexpr float kTagGap = 6;
  const msg::Room& room = *page.app.session()->room();
  if (room.buildOff->builders.empty()) return;
  const Ui::Parent list(page.ui, Role::List, tr("Still building"), strip);
  const Rect dots = takeBottom(strip, 8, 0);
  takeLeft(strip, page.canvas.text(tr("Still building"), {strip.x, strip.centre().y},
                                   {.size = kSofaTextSize, .color = kGold}));
  std::vector<std::pair<Text, Color>> tags;
  float total = 0;
  float widest = 0;
  for (const PlayerId& id : room.buildOff->builders) {
    const Racer builder = builderIn(room, id);
    tags.emplace_back(distinctName(builder, room.players), colorOf(builder));
    const float width = nameTagWidth(page.canvas, tags.back().first) + kTagGap;
    total += width;
    widest = std::max(widest, width);
  }
  const auto count = static_cast<int>(tags.size());
  const auto [first, end] =
      turnPages(page.canvas, dots, count,
                total <= strip.w ? count : static_cast<int>(strip.w / widest), seconds);
  for (int index = first; index < end; ++index) {
    const auto& [name, color] = tags[index];
    const Rect cell = takeLeft(strip, nameTagWidth(page.canvas, name), kTagGap);
    page.ui.describe({Role::ListItem, name, cell});
    drawNameTag(page.canvas, cell.centre(), name, color);
  }
}

void showBuildClock(Page& page, Rect square, std::int64_t seconds) {
  const Color color = seconds <= kHurrySeconds ? kBad : kGold;
  page.ui.paragraph(tr("{seconds} s", {{"seconds", seconds}}), square);
  page.canvas.circle(square.centre(), square.h / 2, color);
  page.canvas.text(std::to_string(seconds), square.centre(),
                   {.size = square.h * 0.6F, .color = kInk, .align = Align::Centre});
}

}  // namespace

void BigBuildScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const LiveBuildOff& live = *session.room()->buildOff;
  const GameRallyArt* art = findRallyArt(live.game);
  if (shown_.advance(page)) page.app.play(Sound::NewAct);
  if (art != nullptr) page.app.jukebox().ask({art->song, 1});
  page.canvas.fill(page.area, {kNight, kInk});

  Rect rest = page.area.inset(12);
  Rect head = takeTop(rest, 68, 6);
  const Rect join = takeRight(head, 270, 16);
  const Rect clock = takeLeft(head, head.h, 14);
  showFittedHeading(page,
                    joined({buildOffTitle(live.game), roundTitle(live.round, live.rounds)}, " · "),
                    head, {.size = 38, .color = art != nullptr ? art->art.accent : kGold});
  const auto seconds = secondsToAutoStart(session);
  if (seconds) showBuildClock(page, clock, *seconds);
  if (std::exchange(secondsLeft_, seconds) > seconds && seconds && seconds <= kHurrySeconds &&
      !live.builders.empty())
    page.app.play(Sound::Count);
  showSmallJoinPanel(page, join);

  Rect foot = takeBottom(rest, kControlHeight + 4, 0);
  Rect buttons = takeRight(foot, session.hosting() ? 520 : 230, 10);
  showSeriesButtons(page, buttons);
  page.status = foot;
  if (!hasNotice(page.app)) showNews(page, foot);
  showBuilders(page, takeBottom(rest, kNameTagHeight + 8, 6), shown_.seconds());
  hearAnswers(page);
  if (site_.follow(*session.room())) showCourse(page, rest);
}

void BigBuildScreen::hearAnswers(Page& page) {
  const Session& session = *page.app.session();
  const Micros heardBefore = heardUntil_;
  for (const PieceNews& answer : session.building().answers) {
    if (answer.heardAt <= heardBefore) continue;
    heardUntil_ = answer.heardAt;
    if (!answer.refusal) landed_ = answer;
    page.app.play(answer.refusal ? Sound::Overtaken : Sound::Hit);
    page.app.announce(answerText(*session.room(), answer));
  }
}

void BigBuildScreen::showCourse(Page& page, Rect area) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  page.ui.describe({Role::Group, tr("The course from start to finish"), area});
  const HeldPieces held = locals_->heldPieces();
  const HeldPieces named = piecesToName(session, held, page.app.now());
  const std::vector<SiteView> rows = wrapCourse(area, site_);
  std::vector<std::vector<NameTags::Tag>> tags(rows.size());
  const auto rowOf = [&rows](const Placement& at) {
    const auto later = std::partition_point(
        rows.begin() + 1, rows.end(),
        [&at](const SiteView& row) { return row.firstColumn <= static_cast<float>(at.x); });
    return static_cast<std::size_t>(later - 1 - rows.begin());
  };
  for (const auto& [id, at] : named) {
    const PieceMark mark = markOf(room, id, at);
    const Rect box = rows[rowOf(at)].rectOf(mark.tiles);
    const Racer builder = builderIn(room, id);
    tags[rowOf(at)].push_back({builder.seat,
                               distinctName(builder, room.players),
                               mark.color,
                               {box.centre().x, std::max(isGrounded(site_) ? box.y : box.bottom(),
                                                         rows[rowOf(at)].area.y)}});
  }

  tags_.resize(rows.size(), NameTags(!isGrounded(site_)));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Canvas::Scope scope(page.canvas);
    if (landed_ && rowOf(landed_->at) == index && !page.calm) {
      const float left = saturate(1 - secondsIn(page.app.now() - landed_->heardAt) / kThudSeconds);
      page.canvas.translate({0, 5 * left * std::cos((1 - left) * 5 * kPi)});
    }
    drawCourseRow(page, site_, rows[index], shown_.seconds());
    drawPiecesInPlay(page, site_, rows[index], held);
    tags_[index].draw(page.canvas, rows[index].area, tags[index], page.elapsedSeconds());
  }
}

}  // namespace arcade::client
