find_file(ARCADE_TYPEFACE Quicksand-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF)

if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(desktop)
endif()
