// Run by the build. Writes the site's module common/catalog.js, which gives it the same games,
// modes and words as the client has. common/catalog.d.ts describes the result.

#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "common/build_off/pieces.hpp"
#include "common/protocol/course_file.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/sheets.hpp"
#include "common/tour/tour.hpp"
#include "common/wording/cup_words.hpp"
#include "common/wording/racer_colors.hpp"
#include "common/wording/wording.hpp"

namespace arcade {
namespace {

using Json = nlohmann::json;

Json games() {
  Json list = Json::array();
  for (const GameInfo* game : currentGames()) {
    Json boardModes = Json::array();
    Json newestRules = Json::object();
    for (const Mode mode : game->boardModes()) boardModes.push_back(nameOf(mode));
    for (const Mode mode : game->modes())
      newestRules[std::string(nameOf(mode))] = findGame(game->id, mode)->rules;
    list.push_back({{"id", game->id},
                    {"title", english(wordsOf(*game).title)},
                    {"pitch", english(wordsOf(*game).pitch)},
                    {"boardModes", boardModes},
                    {"newestRules", newestRules}});
  }
  return list;
}

Json modes() {
  Json list = Json::array();
  for (const ModeInfo& mode : kModes) {
    const Mode which = *named<Mode>(mode.id);
    list.push_back({{"id", mode.id},
                    {"title", english(titleOf(which))},
                    {"titlePattern", titlePatternOf(which).source},
                    {"rankedBy", nameOf(mode.rankedBy)}});
  }
  return list;
}

Json courses() {
  Json list = Json::array();
  for (const std::string_view id : enumNames(CourseKind{})) {
    list.push_back({{"id", id}, {"titlePattern", titlePatternOf(*named<CourseKind>(id)).source}});
  }
  return list;
}

Json tourCourses() {
  Json list = Json::array();
  for (const TourCourse& entry : tour()) {
    list.push_back({{"id", entry.id()},
                    {"game", entry.course.game->id},
                    {"title", entry.title().source},
                    {"grade", entry.grade()}});
  }
  return list;
}

Json medals() {
  Json list = Json::array();
  for (const Medal medal : {Medal::Champion, Medal::Gold, Medal::Silver, Medal::Bronze}) {
    list.push_back(
        {{"id", nameOf(medal)}, {"title", english(titleOf(medal))}, {"points", pointsFor(medal)}});
  }
  return list;
}

Json grids() {
  Json byGame = Json::object();
  for (const GameInfo* game : currentGames()) {
    const rally::Grid& grid = *findGame(game->id, Mode::Rally)->tuning.grid;
    std::string symbols;
    for (const rally::Tile& tile : grid.legend) symbols += tile.symbol;
    byGame[std::string(game->id)] = {{"upwards", !grid.runsRightwards()},
                                     {"cellsPerSlice", grid.cellsPerSlice},
                                     {"cellWidthPercent", 100 * grid.cellWidth / grid.sliceLength},
                                     {"symbols", symbols}};
  }
  return byGame;
}

Json pieces() {
  Json list = Json::array();
  for (const GameInfo* game : currentGames()) {
    for (const build_off::Piece& piece : build_off::piecesOf(*findGame(game->id, Mode::Rally))) {
      list.push_back({{"game", game->id},
                      {"id", piece.id},
                      {"name", piece.name.source},
                      {"width", piece.width},
                      {"height", piece.height}});
    }
  }
  return list;
}

Json seatColors() {
  Json list = Json::array();
  for (int seat = 0; seat < limits::kMaxSeats; ++seat)
    list.push_back(colorOfSeat(static_cast<unsigned>(seat)));
  return list;
}

Json awards() {
  Json list = Json::array();
  for (const std::string_view id : enumNames(Award{})) {
    const AwardWords words = wordsOf(*named<Award>(id));
    list.push_back({{"id", id}, {"title", words.title.source}, {"reason", words.reason.source}});
  }
  return list;
}

Json teams() {
  Json list = Json::array();
  for (int team = 1; team <= limits::kMaxTeams; ++team) list.push_back(english(teamName(team)));
  return list;
}

Json languages() {
  Json list = Json::array();
  for (const auto& [tag, name] : kLanguages) list.push_back({{"tag", tag}, {"name", name}});
  return list;
}

void writeModule(std::ostream& out) {
  const Json constants{{"GAMES", games()},
                       {"MODES", modes()},
                       {"COURSES", courses()},
                       {"TOUR", tourCourses()},
                       {"MEDALS", medals()},
                       {"GRIDS", grids()},
                       {"ACTS", rally::kActs},
                       {"SHEET_SLICES", kSheetSlices},
                       {"PIECES", pieces()},
                       {"SEAT_COLORS", seatColors()},
                       {"WON_COLORS", kWonColors},
                       {"MAX_TITLE_CHARACTERS", kMaxTitleCharacters},
                       {"AWARDS", awards()},
                       {"TEAMS", teams()},
                       {"MAX_SEATS", limits::kMaxSeats},
                       {"DEFAULT_MODE", nameOf(kDefaultMode)},
                       {"FEATURED_MODE", nameOf(kFeaturedMode)},
                       {"LANGUAGES", languages()},
                       {"TICKS_PER_SECOND", kTicksPerSecond}};
  out << "// Generated by web/write_catalog.cpp.\n";
  for (const auto& [name, value] : constants.items()) {
    out << "export const " << name << " = " << value << ";\n";
  }
}

}  // namespace
}  // namespace arcade

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("Usage: arcade-write-catalog FILE");
  std::ofstream out(argv[1]);
  arcade::writeModule(out);
  if (!out.flush()) throw std::runtime_error(std::string("Cannot write ") + argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
