find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)

arcade_library(arcade_net
  SOURCES api.cpp http_connection.cpp listener.cpp server.cpp websocket_connection.cpp
  PUBLIC arcade_rooms arcade_store
  PRIVATE arcade_boost OpenSSL::Crypto spdlog::spdlog)
