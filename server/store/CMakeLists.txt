find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
# SOCI ships no CMake package on Debian 12.
find_library(SOCI_CORE soci_core REQUIRED)
find_library(SOCI_SQLITE soci_sqlite3 REQUIRED)

arcade_library(arcade_store
  SOURCES boards.cpp database.cpp periods.cpp runs.cpp schema.cpp store.cpp
  PUBLIC arcade_protocol Threads::Threads ${SOCI_CORE}
  PRIVATE ${SOCI_SQLITE} OpenSSL::Crypto spdlog::spdlog)
