find_package(CLI11 REQUIRED)

arcade_library(arcade_bot SOURCES bot.cpp load_player.cpp PUBLIC arcade_core)
arcade_program(arcade-bot INSTALL SOURCES load.cpp main.cpp
  LINK arcade_bot arcade_link CLI11::CLI11)
