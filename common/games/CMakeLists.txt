# Each folder here is a game, and game_list.hpp lists them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_game_lookup(sources common/games/words.hpp arcade Words ${ARCADE_GAMES})
arcade_library(arcade_games PRECOMPILED arcade_standard_headers
  SOURCES ${sources} PUBLIC arcade_sim arcade_text)
arcade_unity(arcade_games)
# Alone in its object file, so that a test can link a longer list in its place.
set_source_files_properties(game_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
