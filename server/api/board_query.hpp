#pragma once

#include <boost/url/params_view.hpp>

#include "server/store/scores/boards.hpp"

namespace arcade::server {

/// What a leaderboard's URL asks for. A problem with a parameter names it.
Expected<BoardQuery> parseBoardQuery(const std::string& game,
                                     const boost::urls::params_view& parameters, Day today);

/// The first day of the month that the parameter `month` names, or else of this one.
Expected<Day> parseMonth(const boost::urls::params_view& parameters, Day today);

}  // namespace arcade::server
