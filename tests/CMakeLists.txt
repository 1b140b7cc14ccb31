find_package(GTest REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
arcade_library(arcade_test_support PRECOMPILED arcade_protocol_headers
  SOURCES ${support} PUBLIC arcade_lobby arcade_core arcade_courses GTest::gmock_main)
arcade_unity(arcade_test_support)

file(GLOB figures CONFIGURE_DEPENDS figures/*.cpp)
arcade_library(arcade_rally_figures PRECOMPILED arcade_standard_headers
  SOURCES ${figures} PUBLIC arcade_courses arcade_tour)
arcade_unity(arcade_rally_figures)
arcade_program(arcade-tour PRECOMPILED arcade_protocol_headers
  SOURCES tour/main.cpp LINK arcade_rally_figures)

pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
arcade_library(arcade_staged_race PRECOMPILED arcade_protocol_headers
  SOURCES frames/staged_race.cpp PUBLIC arcade_desktop)
arcade_library(arcade_off_screen SOURCES frames/off_screen.cpp
  PUBLIC arcade_window PRIVATE PkgConfig::cairo)
arcade_program(arcade-sheets PRECOMPILED arcade_protocol_headers
  SOURCES frames/sheets.cpp LINK arcade_desktop arcade_off_screen)
arcade_program(arcade-frames PRECOMPILED arcade_protocol_headers
  SOURCES frames/main.cpp LINK arcade_staged_race arcade_link arcade_off_screen arcade_cli)
# It is too slow under the sanitizers, so an end-to-end test runs it.
arcade_program(arcade-flashes-test PRECOMPILED arcade_protocol_headers
  SOURCES flashes/flash_meter.cpp flashes/flashes_test.cpp flashes/sampled_frame.cpp
  LINK arcade_staged_race GTest::gtest_main)
arcade_unity(arcade-flashes-test)

find_package(Python3 REQUIRED)
set(locales ${PROJECT_SOURCE_DIR}/locales)
add_custom_command(OUTPUT pseudo.txt VERBATIM
  DEPENDS wording/pseudo.py ${locales}/arcade.pot ${locales}/compile.py
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/wording/pseudo.py ${locales}/arcade.pot pseudo.po
  COMMAND ${MSGFMT} --output-file=pseudo.mo pseudo.po
  COMMAND Python3::Interpreter ${locales}/compile.py pseudo.mo pseudo.txt)
arcade_embed(arcade_pseudo_language arcade::test pseudoFiles catalogue ${CMAKE_CURRENT_BINARY_DIR}/pseudo.txt)

# One program holds every unit test, so that the libraries are linked once.
file(GLOB_RECURSE unit CONFIGURE_DEPENDS unit/*.cpp)
arcade_program(arcade-unit-tests
  SOURCES ${unit} ../client/platform/browser/controls.cpp
  LINK arcade_test_support arcade_rally_figures arcade_net arcade_admin arcade_link arcade_desktop spdlog::spdlog)
target_link_libraries(arcade-unit-tests PRIVATE arcade_json arcade_pseudo_language)
target_precompile_headers(arcade-unit-tests PRIVATE <gmock/gmock.h> unit/client/app_fixture.hpp)
arcade_unity(arcade-unit-tests)
# The tests' own code takes far longer to optimise than to run.
target_compile_options(arcade-unit-tests PRIVATE -O0)
# The linker keeps the first copy of an inline function, so the optimised ones go ahead of the tests'.
foreach(library games courses rally_figures protocol room lobby store core view tv test_support)
  target_link_options(arcade-unit-tests PRIVATE
    LINKER:--whole-archive,$<TARGET_FILE:arcade_${library}>,--no-whole-archive)
endforeach()
set_source_files_properties(unit/games/wording_test.cpp PROPERTIES
  COMPILE_DEFINITIONS ARCADE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_source_files_properties(unit/release/pinned.cpp PROPERTIES
  COMPILE_DEFINITIONS ARCADE_RELEASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/release")
set(leaks LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/known_leaks.txt)
# GoogleTest uses one core, so the unit tests run in shards.
foreach(shard 0 1 2)
  add_test(NAME unit-${shard}
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/support/with_postgres.js $<TARGET_FILE:arcade-unit-tests>)
  set_tests_properties(unit-${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${shard};${leaks}")
endforeach()

# It has a list of rules of its own, and so is a program of its own.
file(GLOB conversations CONFIGURE_DEPENDS conversations/*.cpp)
arcade_program(arcade-conversations-test PRECOMPILED arcade_protocol_headers
  SOURCES ${conversations} unit/release/pinned.cpp LINK arcade_test_support arcade_store arcade_json)
arcade_unity(arcade-conversations-test)
add_test(NAME conversations COMMAND arcade-conversations-test)
set_tests_properties(conversations PROPERTIES ENVIRONMENT ${leaks})

arcade_library(arcade_simulation PRECOMPILED arcade_protocol_headers
  SOURCES sim/lagged_race.cpp sim/player.cpp sim/random_requests.cpp sim/room_audit.cpp sim/sim_courses.cpp
    sim/world.cpp
  PUBLIC arcade_test_support)
arcade_program(arcade-simulation PRECOMPILED arcade_protocol_headers
  SOURCES sim/battle_test.cpp sim/chaos_test.cpp sim/cup_test.cpp sim/fairness_test.cpp sim/ghost_watch.cpp
    sim/retry_test.cpp
  LINK arcade_simulation)
add_test(NAME simulation COMMAND arcade-simulation)
# It is long, so it starts first.
set_tests_properties(simulation PROPERTIES COST 1)
file(GLOB restarts CONFIGURE_DEPENDS sim/restarts/*.cpp)
arcade_program(arcade-restart-simulation PRECOMPILED arcade_protocol_headers
  SOURCES ${restarts} LINK arcade_simulation arcade_store)
arcade_unity(arcade-restart-simulation)
add_test(NAME restart-simulation COMMAND arcade-restart-simulation)

# scripts/test builds these with the preset `checked`, so the other presets build them only by name.
set(checked arcade-unit-tests arcade-conversations-test arcade-simulation arcade-restart-simulation)
set_target_properties(${checked} PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(arcade-ctest DEPENDS ${checked})

add_library(arcade-set-clock MODULE e2e/support/set_clock.cpp)
add_library(arcade-bench-tap MODULE bench/floor/tap.cpp)
arcade_configure(arcade-bench-tap)
set_target_properties(arcade-set-clock arcade-bench-tap PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

arcade_program(arcade-bench-floor SOURCES bench/floor/floor.cpp)
arcade_program(arcade-bench-netcode PRECOMPILED arcade_protocol_headers
  SOURCES bench/netcode.cpp LINK arcade_simulation)
arcade_program(arcade-bench-games PRECOMPILED arcade_protocol_headers
  SOURCES bench/games.cpp LINK arcade_protocol)
arcade_program(arcade-bench-editor PRECOMPILED arcade_protocol_headers
  SOURCES bench/editor.cpp LINK arcade_staged_race arcade_link arcade_test_support)
arcade_program(arcade-bench-panes PRECOMPILED arcade_protocol_headers
  SOURCES bench/panes.cpp LINK arcade_tv)
arcade_program(arcade-bench-rally PRECOMPILED arcade_standard_headers
  SOURCES bench/rally.cpp LINK arcade_rally_figures)
arcade_program(arcade-bench-layouts PRECOMPILED arcade_protocol_headers
  SOURCES bench/layouts/main.cpp support/random_layouts.cpp LINK arcade_courses arcade_tour)
arcade_program(arcade-bench-build-off PRECOMPILED arcade_protocol_headers
  SOURCES bench/build_off/main.cpp bench/build_off/played_game.cpp LINK arcade_build_off)
arcade_program(arcade-bench-ways PRECOMPILED arcade_protocol_headers
  SOURCES bench/ways.cpp LINK arcade_build_off)
arcade_program(arcade-bench-battle PRECOMPILED arcade_protocol_headers
  SOURCES bench/battle.cpp LINK arcade_room)
arcade_program(arcade-bench-boards PRECOMPILED arcade_protocol_headers
  SOURCES bench/boards.cpp LINK arcade_store)
arcade_program(arcade-bench-copies PRECOMPILED arcade_protocol_headers
  SOURCES bench/copies.cpp LINK arcade_room)
arcade_program(arcade-bench-groups PRECOMPILED arcade_protocol_headers
  SOURCES bench/groups.cpp LINK arcade_store)
arcade_program(arcade-bench-postgres PRECOMPILED arcade_protocol_headers
  SOURCES bench/postgres.cpp LINK arcade_store)
add_custom_target(arcade-test-tools ALL DEPENDS arcade-trace arcade-bench-coach)
