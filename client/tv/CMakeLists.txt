# The big screen. It is a library of its own, because the browser's first download leaves it out.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_tv SOURCES ${sources} PUBLIC arcade_view PRIVATE arcade_json)
target_precompile_headers(arcade_tv REUSE_FROM arcade_view)
arcade_unity(arcade_tv "\\.|screens")
