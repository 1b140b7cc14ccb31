arcade_library(arcade_courses PRECOMPILED arcade_standard_headers
  SOURCES attempt.cpp census.cpp solver.cpp PUBLIC arcade_games)
arcade_unity(arcade_courses)
