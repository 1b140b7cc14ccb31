find_package(nlohmann_json 3.11 REQUIRED)

arcade_library(arcade_protocol
  SOURCES binary.cpp json_fields.cpp messages.cpp replay.cpp room_code.cpp state_message.cpp
  PUBLIC arcade_games
  PRIVATE nlohmann_json::nlohmann_json)
