# The files of courses/ go in as string literals, since WebAssembly has no .incbin.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/courses ${PROJECT_SOURCE_DIR}/courses/*/*.txt)
set(entries "")
foreach(name ${files})
  set(path ${PROJECT_SOURCE_DIR}/courses/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  # A browser asks its server for a champion's run, which would cost the first download 5 KB.
  if(EMSCRIPTEN AND name MATCHES "medals")
    string(REGEX REPLACE " [0-9a-f]+\n" "\n" text "${text}")
  endif()
  string(APPEND entries "{\"${name}\", R\"course(${text})course\"},\n")
endforeach()
file(CONFIGURE OUTPUT tour_files.cpp @ONLY CONTENT [[
#include "common/tour/tour_files.hpp"
namespace arcade {
constexpr TourFile kFiles[]{@entries@};
std::span<const TourFile> tourFiles() { return kFiles; }
}
]])
arcade_library(arcade_tour_files SOURCES ${CMAKE_CURRENT_BINARY_DIR}/tour_files.cpp)

arcade_library(arcade_tour PRECOMPILED arcade_protocol_headers
  SOURCES input_text.cpp medal_runs.cpp tour.cpp PUBLIC arcade_build_off PRIVATE arcade_tour_files)
arcade_unity(arcade_tour)
