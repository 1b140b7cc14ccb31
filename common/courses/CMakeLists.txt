file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_courses PRECOMPILED arcade_standard_headers
  SOURCES ${sources} PUBLIC arcade_games)
arcade_unity(arcade_courses "\\.|coach")
