add_subdirectory(records)
add_subdirectory(room)
add_subdirectory(lobby)
add_subdirectory(store)
add_subdirectory(cluster)
add_subdirectory(api)
add_subdirectory(net)
add_subdirectory(admin)

find_package(spdlog REQUIRED)
arcade_program(arcade-server INSTALL PRECOMPILED arcade_protocol_headers
  SOURCES main.cpp LINK arcade_net arcade_cli spdlog::spdlog)
