#pragma once

#include <boost/url/params_view.hpp>

#include "server/store/scores/boards.hpp"

namespace arcade::server {

/// What a leaderboard's URL asks for. A problem with a parameter names it.
Expected<BoardQuery> parseBoardQuery(const std::string& game,
                                     const boost::urls::params_view& parameters, Day today);

/// The same for the parameters that choose a page, of whatever board.
Expected<BoardQuery> parsePageQuery(const boost::urls::params_view& parameters);

/// The board of the drawn course that was `asked` for, under that course's own rules.
Expected<BoardId> resolveCourseBoard(const std::optional<Course>& course, const BoardId& asked);

/// The first day of the month that the parameter `month` names, or else of this one.
Expected<Day> parseMonth(const boost::urls::params_view& parameters, Day today);

}  // namespace arcade::server
