find_package(glfw3 3.3 REQUIRED)
pkg_check_modules(gles REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)

arcade_embed(arcade_fonts arcade::client fontFiles typeface ${ARCADE_TYPEFACE})

arcade_library(arcade_desktop
  SOURCES draft_folder.cpp languages.cpp pango_text.cpp profile.cpp
  PUBLIC arcade_editor arcade_tv arcade_fonts arcade_catalogues PRIVATE PkgConfig::pango)

arcade_library(arcade_window PRECOMPILED arcade_protocol_headers
  SOURCES ../gl/atlas_texture.cpp ../gl/renderer.cpp window.cpp
  PUBLIC arcade_view glfw PkgConfig::gles)
target_compile_definitions(arcade_window PUBLIC GLFW_INCLUDE_NONE)

arcade_program(arcade-client INSTALL PRECOMPILED arcade_protocol_headers
  SOURCES ../al/speaker.cpp devices.cpp main.cpp
  LINK arcade_desktop arcade_window arcade_link arcade_utf8 arcade_cli PkgConfig::openal)
