#include "client/view/hud/rally/commentary.hpp"

#include "client/view/games/rally/parts.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/hud/rally/pacer_card.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr double kActTicks = 170;
constexpr double kOvertakeTicks = 100;
/// A new place is called only once it is this safe, so that a dead heat is not a string of calls.
constexpr Tick kClearGapTicks = 5;
/// About how long a rally takes, to turn that gap into a distance.
constexpr Tick kUsualTicks = 70 * kTicksPerSecond;

/// When a lane passed that post, or 0.
Tick timeAt(std::size_t post, const LaneView& lane) {
  const auto& splits = lane.after.rallyStatus()->splits;
  if (post < splits.size()) return splits.at(post);
  return lane.finished() ? lane.after.tick() : 0;
}

/// From 1, down to 0 in the last moments of a call.
float opacityAt(double ageTicks, double lifeTicks) {
  return saturate(static_cast<float>(std::min(ageTicks + 1, lifeTicks - ageTicks) / 10));
}

/// Returns the height that it takes.
float drawAct(Page& page, Vec at, const Text& title, std::span<const Split> splits) {
  constexpr float kSplitHeight = 24;
  if (title.empty() && splits.empty()) return 0;
  float width = page.canvas.measure(title, 22);
  for (const Split& split : splits) width = std::max(width, page.canvas.measure(split.text, 17));
  const float height =
      (title.empty() ? 14.0F : 38.0F) + kSplitHeight * static_cast<float>(splits.size());
  page.canvas.box({at.x - width / 2 - 18, at.y - 19, width + 36, height}, kNight.alpha(0.6F), 16);
  page.canvas.text(title, at, {.size = 22, .align = Align::Centre});
  if (title.empty()) at.y -= kSplitHeight + 2;
  for (const Split& split : splits) {
    at.y += kSplitHeight;
    page.canvas.text(split.text, at + Vec{0, 2},
                     {.size = 17, .color = gapColor(split.ahead), .align = Align::Centre});
  }
  return height;
}

/// The player's splits at the start of an act: one for each pacer, or else the usual one.
std::vector<Split> splitsAt(std::size_t post, AppState& app, const RaceView& race) {
  const LaneView& own = race.lanes.at(race.ownLane.value());
  std::vector<Split> splits;
  for (const PacerView& pacer : race.pacers) {
    if (pacer.splits.at(post) == 0) continue;
    const Tick behind = timeAt(post, own) - pacer.splits.at(post);
    splits.push_back({labelled(shownName(pacer.lane.racer), signedGapText(behind)), behind <= 0});
  }
  if (!race.pacers.empty() || !earnsMedals(own.after)) return splits;
  if (auto split = splitAt(post, race, bestToCompare(app, race.course))) splits.push_back(*split);
  return splits;
}

void drawOvertake(Page& page, Vec at, const Text& text, bool gained) {
  constexpr float kMaxTextWidth = 300;
  const Color color = gained ? kGood : kBad.lighter(0.2F);
  const Rect pill = around(at, std::min(page.canvas.measure(text, 19), kMaxTextWidth) + 58, 36);
  page.canvas.box(pill, color.alpha(0.92F), 18);
  for (const float y : {-4.0F, 4.0F})
    drawChevron(page.canvas, {pill.x + 23, at.y + y}, {0, gained ? -7.0F : 7.0F}, 3.5F, kInk);
  page.canvas.text(text, {pill.x + 42, at.y},
                   {.size = 19, .color = kInk, .maxWidth = kMaxTextWidth});
}

}  // namespace

std::optional<Split> splitAt(std::size_t post, const RaceView& race, const Settings::Best* best) {
  const Tick own = timeAt(post, race.lanes.at(race.ownLane.value()));
  const auto ghost = std::find_if(race.lanes.begin(), race.lanes.end(), [](const LaneView& lane) {
    return lane.racer.id.starts_with(kGhostIdPrefix);
  });
  if (ghost == race.lanes.end()) {
    if (best == nullptr) return std::nullopt;
    return splitAgainstBest(own, best->splitTicks.at(post));
  }

  const Tick theirs = timeAt(post, *ghost);
  if (theirs == 0) return Split{tr("Ahead of the ghost"), true};
  if (theirs == own) return Split{tr("Level with the ghost"), true};
  const Text::Value gap{"gap", gapText(std::abs(own - theirs))};
  if (own < theirs) return Split{tr("{gap} ahead of the ghost", {gap}), true};
  return Split{tr("{gap} behind the ghost", {gap}), false};
}

Split splitAgainstBest(Tick own, Tick best) {
  if (best == 0) return {tr("Ahead of your best"), true};
  if (best == own) return {tr("Level with your best"), true};
  const Text::Value gap{"gap", gapText(std::abs(own - best))};
  if (own < best) return {tr("{gap} ahead of your best", {gap}), true};
  return {tr("{gap} behind your best", {gap}), false};
}

const Settings::Best* bestToCompare(AppState& app, const Course& course) {
  return course.drawing ? nullptr : app.records().bestIn(*course.game);
}

void Commentary::followPlace(Page& page, const RaceView& race, const Duel& duel) {
  const int place = duel.own->place;
  if (!place_) {
    // The first gaps that open after the start are no overtakes.
    if (duel.gapTicks >= kClearGapTicks) place_ = place;
    return;
  }
  if (place == *place_ || race.lanes[duel.own->lane].out) return;
  const bool gained = place < *place_;
  // Who was passed is now just behind, and who has passed is just ahead.
  const std::ptrdiff_t index = duel.own - race.standings.data() + (gained ? 1 : -1);
  if (index < 0 || index >= std::ssize(race.standings)) return;
  const Standing& other = race.standings[index];
  const Milli clearLead = race.lanes.front().after.finishLine() * kClearGapTicks / kUsualTicks;
  if (std::abs(other.progress - duel.own->progress) < clearLead) return;

  place_ = place;
  const Text name = distinctName(race.lanes[other.lane].racer, race.lanes);
  const Text::Value now{"place", ordinal(place)};
  overtake_ = {gained ? tr("{place}!  Passed {name}", {now, {"name", name}})
                      : tr("{place}.  Passed by {name}", {now, {"name", name}}),
               gained, race.clock};
  page.app.play(gained ? Sound::Overtake : Sound::Overtaken);
  page.app.announce(overtake_->text);
}

void Commentary::show(Page& page, Vec top, const RaceView& race, int focusLane,
                      const std::optional<Duel>& duel) {
  if (std::exchange(lane_, focusLane) != focusLane) {
    place_.reset();
    overtake_.reset();
  }
  if (duel) followPlace(page, race, *duel);
  const LaneView& focus = race.lanes.at(focusLane);
  if (focus.out) return;

  Vec at = top + Vec{0, 28};
  const int act = focus.after.rallyStatus()->act();
  const double actAge = focus.time() - static_cast<float>(act > 0 ? timeAt(act - 1, focus) : 0);
  if (act > 0 && actAge < kActTicks) {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(opacityAt(actAge, kActTicks));
    // An act is named for what a seed puts into it.
    const Text title =
        race.course.drawing
            ? Text()
            : tr("Act {number}: {title}",
                 {{"number", act + 1}, {"title", rallyArtOf(*race.course.game).actNames.at(act)}});
    const auto splits =
        race.ownLane == focusLane ? splitsAt(act - 1, page.app, race) : std::vector<Split>();
    at.y += std::max(drawAct(page, at, title, splits), 62.0F) + 6;
    if (std::exchange(announcedAct_, act) != act) {
      Text spoken = title;
      for (const Split& split : splits) spoken = joined({spoken, split.text}, ". ");
      if (!spoken.empty()) page.app.announce(spoken);
    }
  }
  if (overtake_ && race.clock - overtake_->atTick < kOvertakeTicks) {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(opacityAt(race.clock - overtake_->atTick, kOvertakeTicks));
    drawOvertake(page, at, overtake_->text, overtake_->gained);
  }
}

}  // namespace arcade::client
