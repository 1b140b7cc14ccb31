file(GLOB sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_build_off PRECOMPILED arcade_protocol_headers SOURCES ${sources}
  PUBLIC arcade_courses arcade_protocol)
arcade_unity(arcade_build_off)
