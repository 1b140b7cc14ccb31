find_package(OpenSSL REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

arcade_library(arcade_rooms
  SOURCES board_cache.cpp hub.cpp hub_cluster.cpp hub_entry.cpp hub_players.cpp identity.cpp
          inquiries.cpp race.cpp race_lane.cpp room.cpp room_racing.cpp roster.cpp
  PUBLIC arcade_protocol
  PRIVATE Boost::headers OpenSSL::Crypto PkgConfig::utf8proc)
