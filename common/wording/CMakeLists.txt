arcade_library(arcade_wording PRECOMPILED arcade_protocol_headers
  SOURCES cup_words.cpp names.cpp wording.cpp PUBLIC arcade_tour)
arcade_unity(arcade_wording)
