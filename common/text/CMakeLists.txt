arcade_library(arcade_text PRECOMPILED arcade_standard_headers
  SOURCES languages.cpp text.cpp translator.cpp)
arcade_unity(arcade_text)
