#include "client/view/parts/wording.hpp"

#include <ctime>

#include "client/view/state/app_state.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {

Text assistText(Assist assist) {
  if (assist == Assist::None) return {};
  // Translators: An assist is help that a player may choose, to make the game easier.
  return assist == Assist::Light ? tr("Light assist") : tr("Full assist");
}

Text assistEffect(Assist assist) {
  if (assist == Assist::None) return {};
  return assist == Assist::Light ? tr("A crash costs about half as much.")
                                 : tr("One control is enough, and most crashes are forgiven.");
}

Text noMedalsText() { return tr("Assisted runs earn no medals or records."); }

Text livesText(int lives) { return trn("{count} life", "{count} lives", lives); }

Text leftText(int racers) {
  // Translators: How many racers are still in a battle.
  return trn("{count} left", "{count} left", racers);
}

Text percentText(int percent) { return tr("{percent}%", {{"percent", percent}}); }

Text placeAmong(std::int64_t place, std::int64_t count) {
  // Translators: As in "3rd of 8".
  return tr("{place} of {total}", {{"place", ordinal(place)}, {"total", count}});
}

Text amongText(std::int64_t count) {
  // Translators: Stands beside or under a large place such as "3rd".
  return tr("of {total}", {{"total", count}});
}

Text seatsText(std::int64_t taken, int seats) {
  // Translators: How many of a room's seats are taken.
  return tr("{taken} of {seats}", {{"taken", taken}, {"seats", seats}});
}

Text raceOfCupText(const LiveCup& cup) {
  return tr("Race {number} of {total}",
            {{"number", cup.racesRun + 1}, {"total", std::ssize(cup.races)}});
}

Text raceTitle(int number, const Text& title) {
  return tr("Race {number}: {title}", {{"number", number}, {"title", title}});
}

Text passedText(const BoardEntry& by) {
  return tr("{name} has passed you", {{"name", shownName(by)}});
}

Text titleOf(AppState& app, std::string_view game, Mode mode, CourseKind course,
             const std::optional<std::string>& courseId) {
  if (!courseId) return titleOf(game, mode, course);
  if (const Course* drawn = app.drawnCourse(*courseId)) return titleOf(*drawn);
  const Problem* problem = app.courses().problemWith(*courseId);
  return problem != nullptr && problem->code == ErrorCode::CourseNotFound
             ? tr("A removed course")
             : titleOf(game, mode, course, courseId);
}

Text titleOf(AppState& app, const BoardId& board) {
  return titleOf(app, board.game->id, board.mode, board.course, board.courseId);
}

Text titleOf(AppState& app, const msg::Room& room) {
  return titleOf(app, room.game, room.mode, room.course, room.courseId);
}

Text titleOf(AppState& app, const CupRace& race) {
  if (race.buildOff) return buildOffTitle(race.game);
  return titleOf(app, race.game, race.mode, CourseKind::Random, race.courseId);
}

Text buildOffGoal() {
  return tr("Place a trap that you can pass, and score for each rival who crashes on it.");
}

Text roundText(const LiveBuildOff& buildOff) {
  return buildOff.round == buildOff.rounds && buildOff.rounds > 1
             ? tr("Last round: double points")
             : roundTitle(buildOff.round, buildOff.rounds);
}

Text creditOf(AppState& app, const Course& course) {
  const CourseLibrary::Entry* entry = app.courses().find(course.id());
  if (entry == nullptr || !entry->page.author || entry->page.built) return {};
  // Translators: Who made a course, and how fast they finished it.
  return tr("By {name}, in {time}", {{"name", shownName(*entry->page.author)},
                                     {"time", clockTime(entry->page.authorTicks.value_or(0))}});
}

Text dateText(std::int64_t millisSince1970) {
  // Translators: The months, as they stand in a date.
  constexpr std::array kMonths{translatable("Jan"), translatable("Feb"), translatable("Mar"),
                               translatable("Apr"), translatable("May"), translatable("Jun"),
                               translatable("Jul"), translatable("Aug"), translatable("Sep"),
                               translatable("Oct"), translatable("Nov"), translatable("Dec")};
  const auto seconds = static_cast<std::time_t>(millisSince1970 / 1000);
  std::tm date{};
  gmtime_r(&seconds, &date);
  const auto twoDigits = [](int value) { return std::to_string(100 + value).substr(1); };
  return tr("{day} {month} {year}, {time} UTC",
            {{"day", date.tm_mday},
             {"month", kMonths.at(date.tm_mon)},
             {"year", 1900 + date.tm_year},
             {"time", twoDigits(date.tm_hour) + ':' + twoDigits(date.tm_min)}});
}

}  // namespace arcade::client
