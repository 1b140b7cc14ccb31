arcade_library(arcade_sim SOURCES wire.cpp)
