pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_lobby PRECOMPILED arcade_protocol_headers
  SOURCES ${sources}
  PUBLIC arcade_room Boost::headers
  PRIVATE arcade_utf8 PkgConfig::icu PkgConfig::utf8proc)
arcade_unity(arcade_lobby)
