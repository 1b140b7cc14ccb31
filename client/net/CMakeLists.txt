find_package(OpenSSL REQUIRED)

arcade_library(arcade_link
  SOURCES http_download.cpp network.cpp replay_source.cpp server_address.cpp websocket_link.cpp
  PUBLIC arcade_core
  PRIVATE arcade_boost OpenSSL::SSL)
