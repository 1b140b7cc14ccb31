find_package(spdlog REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

arcade_library(arcade_net
  SOURCES http_connection.cpp interfaces.cpp listener.cpp metrics.cpp server.cpp
          websocket_connection.cpp
  PUBLIC arcade_api
  PRIVATE arcade_boost PkgConfig::prometheus spdlog::spdlog)
