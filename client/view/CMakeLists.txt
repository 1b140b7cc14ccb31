find_package(utf8cpp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# A game's painter is its file under games/; games/game_art.cpp holds the one list of them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_view SOURCES ${sources} PUBLIC arcade_core PRIVATE utf8cpp PkgConfig::stb)
