#include "server/api/link_preview.hpp"

#include <algorithm>

#include "common/wording/cup_words.hpp"
#include "common/wording/names.hpp"
#include "common/wording/wording.hpp"

namespace arcade::server {
namespace {

std::string metaTag(std::string_view property, std::string_view content) {
  return "<meta property=\"" + std::string(property) + "\" content=\"" + escapedForHtml(content) +
         "\" />\n";
}

Text challengeFrom(const Text& name, const Text& title) {
  return tr("Race {name} in {title}", {{"name", name}, {"title", title}});
}

Text winnersOf(const CupBody& cup) {
  std::vector<Text> names;
  for (const auto& team : cup.teams) {
    if (team.place == 1) names.push_back(teamName(team.team));
  }
  if (!names.empty() && cup.buildOff)
    // Translators: The names are those of teams, such as "Stars".
    return tr("The {names} won the build-off", {{"names", listOf(names)}});
  // Translators: The names are those of teams, such as "Stars".
  if (!names.empty()) return tr("The {names} won the cup", {{"names", listOf(names)}});
  for (const CupRow& row : cup.table) {
    if (row.place == 1) names.push_back(shownName(row.racer));
  }
  if (names.empty())
    return cup.buildOff ? buildOffTitle(cup.buildOff->game) : tr("A cup in Arcade");
  if (cup.buildOff)
    return trn("{names} won the build-off", "{names} won the build-off", std::ssize(names),
               {{"names", listOf(names)}});
  return trn("{names} won the cup", "{names} won the cup", std::ssize(names),
             {{"names", listOf(names)}});
}

}  // namespace

std::string escapedForHtml(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    const bool special = std::string_view("&<>\"'").find(byte) != std::string_view::npos;
    escaped += special ? "&#" + std::to_string(byte) + ';' : std::string(1, byte);
  }
  return escaped;
}

LinkPreview LinkPreview::of(const msg::Room& room, const std::optional<Course>& drawn) {
  const auto host =
      std::ranges::find(room.players, room.host, [](const auto& it) { return it.racer.id; });
  Text title = drawn ? titleOf(*drawn) : titleOf(room.game, room.mode, room.course, room.courseId);
  if (room.buildOff) title = buildOffTitle(room.buildOff->game);
  return {host == room.players.end() ? tr("Race me at {title}!", {{"title", title}})
                                     : challengeFrom(shownName(host->racer), title),
          joined({room.codeHidden ? "" : tr("Room {code}.", {{"code", room.code}}),
                  LinkPreview().description},
                 " "),
          drawn ? drawn->id() : room.game};
}

LinkPreview LinkPreview::of(const CupBody& cup) {
  constexpr std::size_t kListedRows = 3;
  Text rows;
  for (const CupRow& row : std::span(cup.table).first(std::min(cup.table.size(), kListedRows))) {
    // Translators: A row of a cup's table, as in "1. Red, 15 points."
    const Text line = tr(
        "{place}. {name}, {points}.",
        {{"place", row.place}, {"name", shownName(row.racer)}, {"points", pointsText(row.points)}});
    rows = joined({rows, line}, " ");
  }
  return {winnersOf(cup), joined({rows, tr("See the table, and watch every race again.")}, " "),
          cup.buildOff ? cup.id : "cup"};
}

LinkPreview LinkPreview::of(const RunSummary& run, const std::string& name,
                            const std::optional<Course>& drawn) {
  const Text::Value result{"result", resultText(run.mode, run.score, run.ticks, run.outcome)};
  const Text title =
      drawn ? titleOf(*drawn) : titleOf(run.game, run.mode, CourseKind::Random, run.courseId);
  return {challengeFrom(nameText(name), title),
          infoOf(run.mode).rankedBy == RankedBy::Score
              ? tr("Score to beat: {result}. One tap, and you race their ghost.", {result})
              : tr("Time to beat: {result}. One tap, and you race their ghost.", {result}),
          drawn ? drawn->id() : run.game};
}

LinkPreview LinkPreview::of(const TourCourse& course) {
  const Text gold = clockTime(course.medals.times.of(Medal::Gold));
  return {titleOf(course.course), tr("A course of the tour. Gold takes {time}.", {{"time", gold}}),
          std::string(course.course.game->id)};
}

LinkPreview LinkPreview::of(const CoursePage& course) {
  if (!course.author) return {course.title, tr("This course has left the tour."), course.id};
  const Text toBeat =
      tr("Time to beat: {result}", {{"result", clockTime(course.authorTicks.value_or(0))}});
  // Translators: A course and the player who made it.
  return {tr("{title}, by {name}", {{"title", course.title}, {"name", shownName(*course.author)}}),
          joined({wordsOf(*findGame(course.game)).title, toBeat}, " · "), course.id};
}

LinkPreview LinkPreview::ofTour() {
  return {tr("The tour"), tr("Sixty courses to master, with medals, ghosts and a coach.")};
}

std::string withPreview(std::string_view page, const LinkPreview& preview,
                        const Translator& translator, const std::string& pageUrl,
                        const std::string& pictureUrl) {
  const std::string tags =
      metaTag("og:type", "website") + metaTag("og:url", pageUrl) +
      metaTag("og:site_name", "Arcade") +
      metaTag("og:title", withoutIsolates(translator(preview.title))) +
      metaTag("og:description", withoutIsolates(translator(preview.description))) +
      metaTag("og:image", pictureUrl) + metaTag("og:image:width", std::to_string(kPreviewWidthPx)) +
      metaTag("og:image:height", std::to_string(kPreviewHeightPx)) +
      metaTag("twitter:card", "summary_large_image");
  return std::string(page).insert(page.find("</head>"), tags);
}

}  // namespace arcade::server
