find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(gles REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

foreach(font ${ARCADE_FONTS})
  list(LENGTH fonts order)
  list(APPEND fonts ${order} ${font})
endforeach()
arcade_embed(arcade_fonts arcade::client fontFiles ${fonts})

arcade_library(arcade_desktop
  SOURCES fonts.cpp profile.cpp PUBLIC arcade_view PRIVATE arcade_fonts)

arcade_program(arcade-client INSTALL
  SOURCES ../al/speaker.cpp ../gl/renderer.cpp devices.cpp main.cpp window.cpp
  LINK arcade_desktop arcade_link arcade_utf8 CLI11::CLI11 glfw PkgConfig::gles PkgConfig::openal)
target_compile_definitions(arcade-client PRIVATE GLFW_INCLUDE_NONE)
