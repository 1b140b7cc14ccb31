# A game is every file here that starts with its name; lane.hpp holds the one list of games.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_games SOURCES ${sources} PUBLIC arcade_sim)
