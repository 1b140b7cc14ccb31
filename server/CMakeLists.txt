add_subdirectory(rooms)
add_subdirectory(store)
add_subdirectory(api)
add_subdirectory(net)
add_subdirectory(admin)

find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
arcade_program(arcade-server INSTALL SOURCES main.cpp LINK arcade_net CLI11::CLI11 spdlog::spdlog)
