# In their order of preference.
foreach(font NanumSquareRoundB DejaVuSans-Bold NanumBarunGothicBold)
  string(MAKE_C_IDENTIFIER "ARCADE_FONT_${font}" variable)
  find_file(${variable} ${font}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/nanum truetype/dejavu nanum dejavu TTF)
  list(APPEND ARCADE_FONTS ${${variable}})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(desktop)
endif()
