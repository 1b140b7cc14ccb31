file(GLOB sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_core PRECOMPILED arcade_protocol_headers
  SOURCES ${sources}
  PUBLIC arcade_courses arcade_tour
  PRIVATE arcade_json)
arcade_unity(arcade_core)
