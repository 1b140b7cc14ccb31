#include "client/view/parts/teams.hpp"

#include "client/view/draw/scenery.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/flow.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;

Color teamColor(int team) {
  constexpr std::array kColors{kGold, rgb(0x5CC8FF), rgb(0xFF6FA5), kGood};
  return kColors.at(std::clamp(team, 1, limits::kMaxTeams) - 1);
}

}  // namespace

void drawEmblem(Canvas& canvas, Vec centre, float radius, int team) {
  const Color color = teamColor(team);
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.scale(radius / 10);
  if (team == 1) {
    drawStar(canvas, {}, 11, color);
  } else if (team == 2) {
    drawBolt(canvas, {}, 10, color);
  } else if (team == 3) {
    canvas.polygon({{-5, -7}, {5, -7}, {10, -2}, {0, 9}, {-10, -2}}, color);
    canvas.polygon({{-5, -7}, {5, -7}, {10, -2}, {-10, -2}}, color.lighter(0.45F));
  } else {
    canvas.ring({}, 9, 4, color);
  }
}

void showTeamChoice(Page& page, Rect& area, int& teams) {
  constexpr auto kTeams = std::to_array<Phrase>({translatable("No teams"), translatable("2 teams"),
                                                 translatable("3 teams"), translatable("4 teams")});
  if (const auto tab = showTabs(page, area, tr("Teams"), kTeams, std::max(teams - 1, 0)))
    teams = *tab == 0 ? 0 : *tab + 1;
}

void showTeamTable(Page& page, Rect row, std::span<const CupTeam> teams) {
  const Ui::Parent list(page.ui, Role::List, tr("Teams"), row);
  const auto count = static_cast<int>(teams.size());
  for (int index = 0; index < count; ++index) {
    const CupTeam& team = teams[index];
    const Rect cell = column(row, index, count, 6);
    const Text points = teamPointsText(team.points);
    const float size = cell.h * 0.5F;
    const float y = cell.centre().y;
    page.ui.describe(
        {Role::ListItem,
         joined({ordinal(team.place), teamName(team.team), labelled(tr("Points"), points)}), cell});
    page.canvas.box(cell, teamColor(team.team).alpha(0.2F), 10);
    if (team.place == 1 && team.points > 0) page.canvas.outline(cell, teamColor(team.team), 10, 2);
    drawEmblem(page.canvas, {cell.x + size * 1.1F, y}, size * 0.62F, team.team);
    const float used =
        page.canvas.text(points, {cell.right() - 8, y}, {.size = size, .align = Align::Right});
    if (const float room = cell.w - size * 2 - used - 12;
        room > page.canvas.measure(teamName(team.team), size * 0.7F))
      page.canvas.text(teamName(team.team), {cell.x + size * 2, y},
                       {.size = size * 0.9F, .maxWidth = room});
  }
}

}  // namespace arcade::client
