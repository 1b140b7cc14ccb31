find_package(GTest REQUIRED)

# One program holds every unit test, so that the libraries are linked once.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp unit/*_test.cpp)
arcade_program(arcade-unit-tests
  SOURCES ${sources}
  LINK arcade_rooms arcade_store arcade_link GTest::gmock_main)
add_test(NAME unit COMMAND arcade-unit-tests)
