find_package(CLI11 REQUIRED)

arcade_library(arcade_bot SOURCES bot.cpp PUBLIC arcade_core)
arcade_program(arcade-bot INSTALL SOURCES main.cpp LINK arcade_bot arcade_link CLI11::CLI11)
