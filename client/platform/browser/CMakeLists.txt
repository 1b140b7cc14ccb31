# The browser client: a folder of files, for the server to carry.

set(dist ${PROJECT_BINARY_DIR}/dist)
arcade_program(arcade-browser
  SOURCES bindings.cpp browser.cpp controls.cpp page_network.cpp ../gl/renderer.cpp
  LINK arcade_view)
set_target_properties(arcade-browser PROPERTIES
  OUTPUT_NAME arcade SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${dist})
# Without dynamic execution, the pages' Content-Security-Policy need not allow eval.
target_link_options(arcade-browser PRIVATE
  --bind --no-entry -sDYNAMIC_EXECUTION=0 -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# A page starts with the Latin letters alone, and fetches a whole font when a name needs it.
find_program(HB_SUBSET hb-subset REQUIRED)
list(GET ARCADE_FONTS 0 first)
set(fonts ${dist}/latin.ttf)
add_custom_command(OUTPUT ${fonts} DEPENDS ${first} VERBATIM
  COMMAND ${HB_SUBSET} --unicodes=20-7E,A0-FF,2013-2026,2190-2193 --name-IDs=0,13,14 --no-hinting
          --output-file=${fonts} ${first})
foreach(font ${ARCADE_FONTS})
  cmake_path(GET font FILENAME name)
  configure_file(${font} ${dist}/${name} COPYONLY)
endforeach()
add_custom_target(arcade-browser-fonts DEPENDS ${fonts})
add_dependencies(arcade-browser arcade-browser-fonts)
