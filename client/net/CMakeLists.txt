find_package(OpenSSL REQUIRED)

arcade_library(arcade_link
  SOURCES network.cpp server_address.cpp
  PUBLIC arcade_core
  PRIVATE arcade_boost OpenSSL::SSL)
