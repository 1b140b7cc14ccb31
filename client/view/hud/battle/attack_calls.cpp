#include "client/view/hud/battle/attack_calls.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

Text nameOfLane(const RaceView& race, int lane) {
  return distinctName(race.lanes[lane].racer, race.lanes);
}

Text warningText(const RaceView& race, const AttackView& it) {
  const Text attack = attackTitle(*race.course.game, it.attack.kind);
  return it.from ? tr("{attack} from {name}",
                      {{"attack", attack}, {"name", nameOfLane(race, *it.from)}})
                 : tr("{attack} is coming", {{"attack", attack}});
}

void drawWarning(Page& page, Rect box, const RaceView& race, const AttackView& it, double now) {
  Canvas& canvas = page.canvas;
  const auto ticksLeft = static_cast<float>(it.attack.tick - now);
  const bool blockable = race.isPlayedHere(it.to) && ticksLeft > limits::kAttackLockTicks;
  const bool lit =
      !page.calm && ticksLeft < limits::kAttackLockTicks && std::sin(page.seconds * 16) > 0;
  canvas.box(box, rgb(lit ? 0xC42848 : 0x7A1634).alpha(0.9F), 12);
  canvas.outline(box, kBad, 12, 2);
  Rect inside = box.inset(5);
  if (it.from)
    drawCritter(canvas, race.lanes[*it.from].racer, takeLeft(inside, 34, 0).centre() + Vec{0, 5},
                22, {.mood = Mood::Eager, .seconds = page.seconds});
  takeLeft(inside, 4, 0);
  canvas.text(warningText(race, it), {inside.x, inside.y + 9},
              {.size = 18, .maxWidth = inside.w - 4});
  const float used =
      canvas.text(blockable ? tr("Fill your bar to block") : tr("Get ready"),
                  {inside.x, inside.y + 27}, {.size = 13, .color = kBad.lighter(0.7F)});
  Rect fuse{inside.x + std::max(used, 122.0F) + 8, inside.y + 24, 0, 6};
  fuse.w = (inside.right() - 6 - fuse.x) *
           saturate(ticksLeft / static_cast<float>(std::max(it.attack.tick - it.heardAt, 1.0)));
  if (fuse.w > 0) canvas.box(fuse, kGold, 3);
}

}  // namespace

std::optional<AttackCalls::Call> AttackCalls::newsOf(const AttackView& it, const RaceView& race,
                                                     double now) const {
  const auto isNew = [&](double at) { return at > shownUntil_ && at <= now; };
  const bool incoming = it.to == lane_;
  const Text title = attackTitle(*race.course.game, it.attack.kind);
  if (!incoming && (it.from != lane_ || race.lanes[it.to].out)) return std::nullopt;
  if (it.cancelledAt) {
    if (!isNew(*it.cancelledAt)) return std::nullopt;
    if (incoming)
      return Call{tr("{attack} blocked!", {{"attack", title}}), kGood, Sound::Block, now};
    return Call{tr("{name} blocked it", {{"name", nameOfLane(race, it.to)}}), kMuted, Sound::Bounce,
                now};
  }
  if (isNew(it.attack.tick)) {
    if (!incoming)
      return Call{
          tr("{attack} hit {name}!", {{"attack", title}, {"name", nameOfLane(race, it.to)}}), kGold,
          Sound::Blast, now};
    return Call{
        tr("{effect}!", {{"effect", wordsOf(*race.course.game).attacks.at(it.attack.kind).effect}}),
        kBad, Sound::Hit, now};
  }
  if (!isNew(it.heardAt)) return std::nullopt;
  if (incoming) return Call{warningText(race, it), kBad, Sound::Warning, now};
  return Call{tr("{attack} sent to {name}", {{"attack", title}, {"name", nameOfLane(race, it.to)}}),
              kAttackColor, Sound::Attack, now};
}

std::optional<AttackCalls::Call> AttackCalls::takeKnockOut(const RaceView& race, double now) {
  std::optional<Call> call;
  // Those who went out last come right after those who are left.
  const int before = std::exchange(leftCount_, race.leftCount());
  for (int index = leftCount_; index < before; ++index) {
    const Standing& out = race.standings[index];
    const Text name = nameOfLane(race, out.lane);
    if (out.knockedOutBy == lane_)
      return Call{tr("Knocked out {name}!", {{"name", name}}), kGold, Sound::KnockOut, now};
    if (!race.lanes[out.lane].racer.bot && out.lane != lane_ && out.place > 1)
      call = Call{tr("{name} is out", {{"name", name}}), kMuted, Sound::Overtaken, now};
  }
  return call;
}

void AttackCalls::show(Page& page, Rect room, const RaceView& race, int lane, bool aloud) {
  using namespace std::chrono_literals;
  constexpr double kCallTicks = 100;
  const LaneView& focus = race.lanes[lane];
  // A rival's lane is drawn in the past, and its attacks must land when they are seen to.
  const double now = race.ownLane == lane ? race.clock : focus.time();
  if (std::exchange(lane_, lane) != lane || now + kTicksPerSecond < shownUntil_) {
    call_.reset();
    shownUntil_ = now;
    leftCount_ = race.leftCount();
  }
  const auto make = [&](std::optional<Call> call) {
    if (!call || focus.out) return;
    if (aloud) page.app.play(call->sound);
    if (aloud && race.ownLane == lane) page.app.announce(call->text);
    if (call->sound == Sound::Hit && race.ownLane == lane) page.app.vibrate(70ms);
    if (call->sound != Sound::Warning) call_ = std::move(call);
  };
  for (const AttackView& it : race.attacks) make(newsOf(it, race, now));
  make(takeKnockOut(race, now));
  shownUntil_ = std::max(shownUntil_, now);
  if (focus.out) return;

  room = around(room.centre(), std::min(room.w - 12, 330.0F), room.h - 8);
  for (const AttackView& it : race.attacks) {
    if (it.to == lane && it.heardAt <= now && now < it.cancelledAt.value_or(it.attack.tick))
      drawWarning(page, takeTop(room, 46, 4), race, it, now);
  }
  if (!call_ || now > call_->at + kCallTicks) return;
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(saturate(static_cast<float>(call_->at + kCallTicks - now) / 10));
  drawPill(page.canvas, takeTop(room, 32).centre(), call_->text,
           {.size = 17, .color = kInk, .maxWidth = room.w - 20},
           call_->color.lighter(0.2F).alpha(0.92F));
}

}  // namespace arcade::client
