find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(gles REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

# The fonts are built into the program, named by their order of preference.
foreach(font NanumSquareRoundB DejaVuSans-Bold NanumBarunGothicBold)
  string(MAKE_C_IDENTIFIER "ARCADE_FONT_${font}" variable)
  find_file(${variable} ${font}.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/nanum truetype/dejavu nanum dejavu TTF)
  list(LENGTH fonts order)
  list(APPEND fonts ${order} ${${variable}})
endforeach()
arcade_embed(arcade_fonts arcade::client fontFiles ${fonts})

arcade_library(arcade_desktop
  SOURCES desktop/fonts.cpp desktop/profile.cpp
  PUBLIC arcade_view
  PRIVATE arcade_fonts)

arcade_program(arcade-client INSTALL
  SOURCES al/speaker.cpp gl/renderer.cpp desktop/devices.cpp desktop/main.cpp desktop/window.cpp
  LINK arcade_desktop arcade_link CLI11::CLI11 glfw utf8cpp PkgConfig::gles PkgConfig::openal)
target_compile_definitions(arcade-client PRIVATE GLFW_INCLUDE_NONE)
