find_package(CLI11 REQUIRED)

arcade_program(arcade-replay INSTALL SOURCES main.cpp LINK arcade_link CLI11::CLI11)
