cmake_minimum_required(VERSION 3.25)
project(arcade VERSION 0.1.0 LANGUAGES CXX)

option(ARCADE_CLIENT "Build the desktop client, which needs graphics libraries" ON)
option(ARCADE_TESTS "Build the tests and benchmarks" OFF)
option(ARCADE_WERROR "Treat compiler warnings as errors" OFF)
set(ARCADE_WEB_CLIENT "" CACHE PATH "The built browser client, for the server to carry")

include(cmake/Targets.cmake)
include(cmake/Headers.cmake)

add_subdirectory(common)
add_subdirectory(tests/trace EXCLUDE_FROM_ALL)
if(NOT EMSCRIPTEN)
  include(cmake/Boost.cmake)
  include(cmake/Embed.cmake)
  add_subdirectory(server)
endif()
add_subdirectory(client)

if(ARCADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
