arcade_program(arcade-bench-coach SOURCES main.cpp LINK arcade_courses)
if(EMSCRIPTEN)
  target_link_options(arcade-bench-coach PRIVATE -sALLOW_MEMORY_GROWTH=1 -sEXIT_RUNTIME=1
    -sWASM_ASYNC_COMPILATION=0)
endif()
