arcade_headers(arcade_stb_headers stb_truetype.h stb_truetype.h)

# stb's implementation is in its header, for one source file to ask for.
file(CONFIGURE OUTPUT stb.cpp
  CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb_truetype.h>\n")
add_library(arcade_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
target_link_libraries(arcade_stb PUBLIC arcade_stb_headers)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_game_lookup(sources client/view/games/game_art.hpp arcade::client Art ${ARCADE_GAMES})
arcade_game_lookup(sources client/view/games/rally/rally_art.hpp arcade::client RallyArt
  ${ARCADE_RALLIES})
arcade_game_lookup(sources client/view/games/rally/still_art.hpp arcade::client StillArt
  ${ARCADE_RALLIES})
arcade_library(arcade_view SOURCES ${sources} PUBLIC arcade_core arcade_wording
  PRIVATE arcade_json arcade_stb arcade_utf8)
# Reading these headers would otherwise take longer than compiling most of the files.
target_precompile_headers(arcade_view PRIVATE
  <deque> <map> ui/widgets.hpp parts/page.hpp
  ${PROJECT_SOURCE_DIR}/common/protocol/messages.hpp)
arcade_unity(arcade_view "audio|draw|ui|games/props" "\\.|parts|state" "hud.*"
  "screens/(sheets|runs|home|room)" "screens/(tour|panels|cup)" "screens/build_off")
# Every game's art uses the same private names, so that one can be copied to start the next.
list(FILTER sources INCLUDE REGEX "/view/games/(rally/)?[a-z_]+\\.cpp$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
