arcade_program(arcade-trace SOURCES main.cpp LINK arcade_protocol)
if(EMSCRIPTEN)
  target_link_options(arcade-trace PRIVATE -sNODERAWFS=1 -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1)
  # Node would take a .js file in this package for a module.
  set_target_properties(arcade-trace PROPERTIES SUFFIX .js)
  file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json "{}\n")
endif()
