#include "client/view/screens/panels/ballot_panel.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/games/game_art.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/flow.hpp"
#include "common/protocol/ballot.hpp"

namespace arcade::client {
namespace {

/// As many as fit, and then their number.
void drawVoters(Page& page, Rect row, const std::vector<PlayerId>& voters) {
  const float size = row.h * 0.8F;
  const auto count = static_cast<float>(voters.size());
  if (count * row.h > row.w) {
    page.canvas.text(std::to_string(voters.size()), row.centre(),
                     {.size = row.h, .align = Align::Centre});
    return;
  }
  Vec at{row.centre().x - (count - 1) * row.h / 2, row.centre().y};
  for (const PlayerId& id : voters) {
    if (const auto* player = seatOf(*page.app.session()->room(), id))
      drawCritter(page.canvas, player->racer, at, size, {.seconds = page.seconds});
    at.x += row.h;
  }
}

void showChoice(Page& page, Rect rect, const Ballot& ballot, int index) {
  Session& session = *page.app.session();
  const CupRace& choice = ballot.choices[index];
  const std::vector<PlayerId>& voters = ballot.votes[index];
  const Text title =
      index == 0 && !session.room()->cup ? tr("Play again") : titleOf(page.app, choice);
  const bool own = std::find(voters.begin(), voters.end(), session.self()) != voters.end();
  const GameArt* art = findArt(choice.game);
  const Color accent = art != nullptr ? art->accent : palette::kGold;

  page.canvas.box(rect, accent.darker(own ? 0.45F : 0.7F), kControlRadius);
  if (leadingChoiceOf(ballot) == index)
    page.canvas.outline(rect, palette::kGold, kControlRadius, rect.h / 24);
  Rect inside = rect.inset(rect.h / 16);
  drawVoters(page, takeBottom(inside, rect.h * 0.3F, 0), voters);
  drawFitted(page, title, inside, {.size = rect.h * 0.24F, .align = Align::Centre});

  if (session.seat() == nullptr) {
    const Text votes = trn("{count} vote", "{count} votes", std::ssize(voters));
    page.ui.paragraph(joined({title, votes}, ", "), rect);
  } else if (pressable(page, rect, title, "vote " + std::to_string(index), own)) {
    session.request(msg::Vote{index});
  }
}

}  // namespace

void showBallot(Page& page, Rect area) {
  const Ballot& ballot = *page.app.session()->room()->ballot;
  const auto count = static_cast<int>(std::min(ballot.choices.size(), ballot.votes.size()));
  for (int index = 0; index < count; ++index)
    showChoice(page, column(area, index, count, kFlowGap), ballot, index);
}

bool showOwnBallot(Page& page, Rect& area) {
  const Session& session = *page.app.session();
  if (!session.room()->ballot || session.seat() == nullptr) return false;
  page.ui.suggestFocus("vote 0");
  Rect strip =
      take(area, Edge::Bottom, 20 + 62 * (page.form == Form::Sideways ? 1 : page.textScale));
  showFitted(page, tr("Vote on what comes next"), takeTop(strip, 18, 2),
             {.size = 15, .color = palette::kGold});
  showBallot(page, strip);
  return true;
}

}  // namespace arcade::client
