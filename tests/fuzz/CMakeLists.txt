# Each names the few sources that it needs beyond the protocol, so that CI compiles no more.

function(arcade_fuzzer name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
  list(TRANSFORM ARG_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
  arcade_program(arcade-fuzz-${name}
    SOURCES entry.cpp ${name}.cpp ${ARG_SOURCES} LINK arcade_protocol ${ARG_LINK})
  target_link_options(arcade-fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(arcade-fuzzers arcade-fuzz-${name})
endfunction()

find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_custom_target(arcade-fuzzers)
arcade_fuzzer(to_server
  SOURCES server/records/identity.cpp server/records/names.cpp
  LINK Boost::headers OpenSSL::Crypto PkgConfig::utf8proc)
arcade_fuzzer(to_client SOURCES client/core/bindings.cpp client/core/settings.cpp LINK arcade_json)
arcade_fuzzer(replays)
arcade_fuzzer(saved_rooms LINK arcade_room)
arcade_fuzzer(urls
  SOURCES client/net/server_address.cpp server/api/board_query.cpp server/net/networks.cpp
          server/net/proxies.cpp server/net/http_fields.cpp server/store/scores/cursor.cpp server/store/base/periods.cpp
  LINK arcade_boost spdlog::spdlog)
