arcade_embed(arcade_api_files arcade::server apiFiles openapi.json openapi.json)
arcade_library(arcade_api
  SOURCES board_query.cpp http.cpp routes.cpp
  PUBLIC arcade_store
  PRIVATE arcade_api_files arcade_boost)
