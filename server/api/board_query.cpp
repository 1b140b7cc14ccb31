#include "server/api/board_query.hpp"

#include <charconv>
#include <map>

#include "common/protocol/ids.hpp"
#include "common/protocol/typed_text.hpp"
#include "server/records/results.hpp"

namespace arcade::server {
namespace {

Problem badParameter(const std::string& name, const std::string& expectation) {
  return {ErrorCode::BadParameter, "The parameter \"" + name + "\" must be " + expectation + "."};
}

std::optional<int> numberIn(const std::string& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (end != text.data() + text.size() || error != std::errc{}) return std::nullopt;
  return number;
}

/// Takes parameters by name, and keeps the first problem.
class Parameters {
 public:
  explicit Parameters(const boost::urls::params_view& given) {
    for (const auto& parameter : given) {
      if (!parameter.value.empty()) values_[parameter.key].insert(lowerCase(parameter.value));
    }
  }

  /// `parse` gives nothing for a value that is not `expectation`.
  template <class Parse>
  auto take(const std::string& name, const std::string& expectation, Parse parse) {
    const std::set<std::string>& values = values_[name];
    decltype(parse(name)) value;
    if (values.empty()) return value;
    value = parse(*values.begin());
    if (!problem && !value) problem = badParameter(name, expectation);
    if (!problem && values.size() > 1) problem = badParameter(name, "given only once");
    return value;
  }

  template <class Enum>
  Enum takeChoice(const std::string& name, Enum byDefault) {
    return take(name, choicesOf<Enum>(), named<Enum>).value_or(byDefault);
  }

  std::optional<Problem> problem;

 private:
  std::map<std::string, std::set<std::string>> values_;
};

}  // namespace

Expected<BoardQuery> parsePageQuery(const boost::urls::params_view& parameters) {
  Parameters given(parameters);
  const auto asLimit = [](const std::string& text) {
    const auto limit = numberIn(text);
    return limit >= 1 && limit <= limits::kMaxPageRows ? limit : std::nullopt;
  };
  const BoardQuery query{
      .limit = given.take("limit", "from 1 to " + std::to_string(limits::kMaxPageRows), asLimit)
                   .value_or(limits::kDefaultPageRows),
      .after = given.take("cursor", "the \"next\" of an earlier page", Cursor::parse),
      .around = given.take("around", "a player's id", parseId),
      .group = given.take("group", "a group's id", parseId)};
  if (given.problem) return *given.problem;
  if (query.after && query.around) return badParameter("cursor", "left out beside \"around\"");
  return query;
}

Expected<BoardQuery> parseBoardQuery(const std::string& game,
                                     const boost::urls::params_view& parameters, Day today) {
  const auto known = resolveGame(game, kDefaultMode);
  if (!known) return known.problem();
  Parameters given(parameters);
  const auto courseId = given.take("course_id", "a course's id", parseId);
  const Mode mode = given.takeChoice("mode", courseId ? Mode::Rally : kDefaultMode);
  if (courseId && mode != Mode::Rally) return badParameter("mode", "rally beside \"course_id\"");
  const GameInfo* newest = findGame((*known)->id, mode);
  if (newest == nullptr)
    return badParameter("mode", "one that " + std::string((*known)->id) + " has");

  const auto asVersion = [&](const std::string& text) -> std::optional<const GameInfo*> {
    const GameInfo* version = findGame(newest->id, mode, numberIn(text).value_or(0));
    return version != nullptr ? std::optional(version) : std::nullopt;
  };
  const auto asCourse = [&courseId](const std::string& text) {
    const auto course = named<CourseKind>(text);
    const bool fits = courseId ? course == CourseKind::Drawn
                               : course == CourseKind::Random || course == CourseKind::Daily;
    return fits ? course : std::nullopt;
  };
  const auto asPastDay = [today](const std::string& text) {
    const auto day = parseDate(text);
    return day <= today ? day : std::nullopt;
  };
  const std::optional<Day> date =
      given.take("date", "a day such as 2026-12-25, and not in the future", asPastDay);
  const BoardId board{
      given.take("rules", "a version that this game has", asVersion).value_or(newest), mode,
      given
          .take("course", courseId ? "left out beside \"course_id\"" : "one of random, daily",
                asCourse)
          .value_or(courseId ? CourseKind::Drawn : CourseKind::Random),
      courseId};
  const Period period = given.takeChoice("period", Period::All);
  if (given.problem) return *given.problem;
  auto query = parsePageQuery(parameters);
  if (!query) return query;
  if (date && board.course != CourseKind::Daily)
    return badParameter("date", "left out, unless \"course\" is daily");
  if (!infoOf(mode).hasBoards) return badParameter("mode", "one that has boards");
  query->board = board;
  query->period = period;
  query->today = date.value_or(today);
  return query;
}

Expected<BoardId> resolveCourseBoard(const std::optional<Course>& course, const BoardId& asked) {
  if (!course) return noSuchCourse();
  if (course->game->id != asked.game->id)
    return badParameter("course_id", "that of a course in " + std::string(asked.game->id));
  return BoardId::of(*course);
}

Expected<Day> parseMonth(const boost::urls::params_view& parameters, Day today) {
  Parameters given(parameters);
  const auto asMonth = [](const std::string& text) { return parseDate(text + "-01"); };
  const std::optional<Day> first = given.take("month", "a month such as 2026-12", asMonth);
  if (given.problem) return *given.problem;
  return first ? *first : asMonth(monthOf(today)).value();
}

}  // namespace arcade::server
