arcade_library(arcade_bot PRECOMPILED arcade_protocol_headers
  SOURCES bot.cpp builder.cpp load_player.cpp PUBLIC arcade_core)
arcade_program(arcade-bot INSTALL PRECOMPILED arcade_protocol_headers
  SOURCES load.cpp main.cpp
  LINK arcade_bot arcade_link arcade_cli)
