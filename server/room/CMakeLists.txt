file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_room PRECOMPILED arcade_protocol_headers
  SOURCES ${sources} PUBLIC arcade_records arcade_build_off)
arcade_unity(arcade_room ".*")
