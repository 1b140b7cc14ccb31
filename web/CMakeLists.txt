# Builds the site into the server, with the browser client if ARCADE_WEB_CLIENT names its folder.

file(GLOB own CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
list(FILTER own EXCLUDE REGEX [[\.d\.ts$]])
set(sources ${own})
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(names ${own})

arcade_program(arcade-write-catalog PRECOMPILED arcade_protocol_headers
  SOURCES write_catalog.cpp LINK arcade_wording arcade_json)
set(catalog ${CMAKE_CURRENT_BINARY_DIR}/catalog.js)
add_custom_command(OUTPUT ${catalog} COMMAND arcade-write-catalog ${catalog}
  DEPENDS arcade-write-catalog VERBATIM)
list(APPEND sources ${catalog})
list(APPEND names common/catalog.js)

foreach(catalogue ${ARCADE_CATALOGUES})
  cmake_path(GET catalogue FILENAME name)
  list(APPEND sources ${catalogue})
  list(APPEND names locales/${name})
endforeach()

if(ARCADE_WEB_CLIENT)
  file(GLOB client CONFIGURE_DEPENDS RELATIVE ${ARCADE_WEB_CLIENT} ${ARCADE_WEB_CLIENT}/*)
  if(NOT "arcade.wasm" IN_LIST client OR NOT "full.wasm" IN_LIST client)
    message(FATAL_ERROR "${ARCADE_WEB_CLIENT} has no browser client. scripts/build makes one.")
  endif()
  list(FILTER client EXCLUDE REGEX [[\.gz$]])
  foreach(name ${client})
    list(APPEND sources ${ARCADE_WEB_CLIENT}/${name})
    list(APPEND names client/${name})
  endforeach()
endif()

set(stage ${CMAKE_CURRENT_BINARY_DIR}/stage)
find_program(ESBUILD esbuild REQUIRED)
set(scripts common/guard.js editor/main.js play/main.js site/main.js)
set(files ${names})
list(FILTER files EXCLUDE REGEX [[^(common|editor|play|site)/]])
list(APPEND files ${scripts})
list(TRANSFORM files PREPEND assets/)
set(embedded version ${stage}/version)
set(outputs ${stage}/version)
foreach(name ${files} pages/front.html pages/site.html pages/missing.html pages/play.html
             pages/editor.html pages/manifest.webmanifest)
  list(APPEND embedded ${name} ${stage}/${name} ${name}.gz ${stage}/${name}.gz)
  list(APPEND outputs ${stage}/${name} ${stage}/${name}.gz)
endforeach()

# Browsers take Brotli over HTTPS. It makes the first download an eighth smaller than gzip does.
find_program(BROTLI brotli REQUIRED)
list(FILTER files EXCLUDE REGEX ^assets/art/)
foreach(name ${files})
  add_custom_command(OUTPUT ${stage}/${name}.br DEPENDS ${stage}/${name} VERBATIM
    COMMAND ${BROTLI} --force --no-copy-stat ${stage}/${name})
  list(APPEND embedded ${name}.br ${stage}/${name}.br)
endforeach()

add_custom_command(OUTPUT ${outputs}
  COMMAND ${CMAKE_COMMAND} -DPAGES=${CMAKE_CURRENT_SOURCE_DIR} -DSTAGE=${stage}
          -DESBUILD=${ESBUILD} "-DSCRIPTS=${scripts}"
          "-DSOURCES=${sources}" "-DNAMES=${names}" -P ${PROJECT_SOURCE_DIR}/cmake/StageSite.cmake
  DEPENDS arcade_catalogues ${sources} site.html play.html manifest.webmanifest ${PROJECT_SOURCE_DIR}/cmake/StageSite.cmake
  COMMENT "Compressing the site"
  VERBATIM)
arcade_embed(arcade_site_files arcade::server siteFiles ${embedded})
