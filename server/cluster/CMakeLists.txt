find_package(spdlog REQUIRED)

arcade_library(arcade_cluster PRECOMPILED arcade_protocol_headers
  SOURCES coordinator.cpp directory.cpp PUBLIC arcade_lobby arcade_store PRIVATE spdlog::spdlog)
arcade_unity(arcade_cluster)
