#include "client/view/screens/panels/rank_card.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "client/view/ui/flow.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Without the names that the room's host has reset.
BoardPage asShownIn(const msg::Room& room, BoardPage page) {
  for (BoardEntry& entry : page.entries) entry.name = nameShownIn(room, entry.id, entry.name);
  return page;
}

RankCard::Verdict describePlace(const BoardPage& page, const BoardId& board,
                                const msg::Results::Standing& own) {
  const auto& rows = page.entries;
  const auto row = std::find_if(rows.begin(), rows.end(),
                                [&](const BoardEntry& entry) { return entry.id == own.racer.id; });
  if (row == rows.end()) return {tr("Reach the finish to get on the leaderboard.")};

  const bool daily = board.course == CourseKind::Daily;
  const Text::Value place{"place", ordinal(row->rank)};
  const Text::Value best{"result", resultText(board.mode, *row)};
  RankCard::Verdict text{daily ? tr("Your best is {result}, {place} today.", {best, place})
                               : tr("Your best is {result}, {place} of all time.", {best, place})};
  const bool scoredNothing = infoOf(board.mode).rankedBy == RankedBy::Score && row->score == 0;
  if (scoredNothing) text = {tr("Score a point to start climbing.")};
  if (row->replay == own.replay && !scoredNothing)
    text = {daily ? tr("Personal best! You are {place} today.", {place})
                  : tr("Personal best! You are {place} of all time.", {place}),
            {},
            kGold};
  text.detail = row == rows.begin() ? tr("Nobody is ahead of you.")
                                    : tr("Next to beat: {result}, by {name}",
                                         {{"result", resultText(board.mode, *(row - 1))},
                                          {"name", distinctName(*(row - 1), rows)}});
  return text;
}

RankCard::Verdict describeFriends(const msg::Friends& friends, const Session& session, int place,
                                  RankCard::Verdict text) {
  const msg::Results& results = *session.results();
  const auto nameOf = [&session](const BoardEntry& it) {
    return nameText(nameShownIn(*session.room(), it.id, it.name));
  };
  // A run is compared when it is stored, so a friend who raced on may be ahead again by now.
  const auto cameBack = [&](const msg::Results::Standing& it) {
    return it.racer.id == friends.passed->id && it.place <= place;
  };
  if (friends.passed && std::none_of(results.standings.begin(), results.standings.end(), cameBack))
    text = {tr("You passed {name}!", {{"name", nameOf(*friends.passed)}}), text.detail, kGold};
  if (friends.next)
    text.detail =
        tr("Next friend: {result}, {name}",
           {{"result", resultText(results.mode, *friends.next)}, {"name", nameOf(*friends.next)}});
  return text;
}

}  // namespace

RankCard::Verdict RankCard::describe(AppState& app, const msg::Results::Standing& own) {
  const Session& session = *app.session();
  const auto& race = session.race();
  if (race && !race->start().stored) {
    return {tr("This race was unranked."), tr("The server could not store it."), kBad};
  }
  if (!own.replay) return {tr("Your run is not stored yet."), tr("The server keeps trying."), kBad};
  if (own.unranked)
    return {tr("This run is not ranked."), tr("It repeats another player's inputs."), kBad};
  if (own.knockouts) {
    return {tr("You lasted {time}.", {{"time", clockTime(own.ticks)}}),
            *own.knockouts > 0
                ? trn("You made {count} knock-out.", "You made {count} knock-outs.", *own.knockouts)
                : tr("Your battles and wins are on your page."),
            own.place == 1 ? kGold : kText};
  }
  if (own.racer.assist != Assist::None) return {tr("Your run is stored."), noMedalsText()};
  const CourseKind course = race ? race->start().course : session.room()->course;
  if (course == CourseKind::Chosen)
    return {tr("A ghost race is unranked."), tr("Only random and daily courses count.")};

  const msg::Results& results = *session.results();
  const BoardId board{race ? race->course().game : findGame(results.game, results.mode),
                      results.mode, course,
                      race ? race->start().courseId : session.room()->courseId};
  if (!std::exchange(asked_, true) && board.game != nullptr) {
    neighbours_.load(
        app.account().download(boardPath(board, Period::All, 3, "around=" + own.racer.id)));
  }
  neighbours_.update();
  if (const BoardPage* page = neighbours_.value())
    return describePlace(asShownIn(*session.room(), *page), board, own);
  return {tr("Your run is stored."), neighbours_.problem() ? neighbours_.problem()->text : ""};
}

void RankCard::show(Page& page, Rect& area, const msg::Results::Standing* own) {
  const Session& session = *page.app.session();
  Verdict text = own != nullptr ? describe(page.app, *own) : Verdict{tr("Loading…")};
  // Of one height whatever it says, so that nothing moves when the server's answer comes.
  const Rect card = take(area, Edge::Bottom, page.textScale > 1 ? 92 : 56);
  page.canvas.box(card, kPanel.alpha(0.94F), 12);
  Rect inside = around(card.centre(), card.w - 24, card.h - 8);
  if (const auto& friends = session.friends();
      own != nullptr && friends && friends->replay == own->replay) {
    text = describeFriends(*friends, session, own->place, std::move(text));
    // A lone player gets that ghost by trying again.
    if (const auto& next = friends->next;
        next && !page.app.solo().isOn() &&
        button(
            page, takeRight(inside, 76, 6),
            {.label = trc("verb", "Race"),
             .name = tr("Race the ghost of {name}",
                        {{"name", nameText(nameShownIn(*session.room(), next->id, next->name))}})}))
      raceStoredRun(page.app, next->replay);
  }
  page.canvas.outline(card, text.color.alpha(0.35F), 12, 1.5F);
  showFitted(page, text.headline, takeTop(inside, inside.h * (text.detail.empty() ? 1 : 0.55F), 0),
             {.size = 19, .color = text.color});
  showFitted(page, text.detail, inside, {.size = 15, .color = kMuted.lighter(0.2F)});
}

}  // namespace arcade::client
