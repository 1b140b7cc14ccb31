find_package(spdlog REQUIRED)

arcade_library(arcade_cluster
  SOURCES coordinator.cpp directory.cpp PUBLIC arcade_store PRIVATE spdlog::spdlog)
