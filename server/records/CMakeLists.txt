find_package(OpenSSL REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
arcade_library(arcade_records PRECOMPILED arcade_protocol_headers
  SOURCES ${sources}
  PUBLIC arcade_tour Boost::headers
  PRIVATE arcade_utf8 OpenSSL::Crypto PkgConfig::utf8proc)
arcade_unity(arcade_records)
