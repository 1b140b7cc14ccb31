# The browser client: a folder of files, for the server to carry.

set(dist ${PROJECT_BINARY_DIR}/dist)
arcade_program(arcade-browser PRECOMPILED arcade_protocol_headers
  SOURCES bindings.cpp browser.cpp controls.cpp page_network.cpp page_text.cpp
          ../gl/atlas_texture.cpp ../gl/renderer.cpp
  LINK arcade_view)
set_target_properties(arcade-browser PROPERTIES
  OUTPUT_NAME arcade SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${dist})
# Without dynamic execution, the pages' Content-Security-Policy need not allow eval.
target_link_options(arcade-browser PRIVATE
  --bind --no-entry -sDYNAMIC_EXECUTION=0 -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

# A page gets the Latin letters alone, and its browser draws the rest.
find_program(HB_SUBSET hb-subset REQUIRED)
add_custom_command(OUTPUT ${dist}/latin.ttf DEPENDS ${ARCADE_TYPEFACE} VERBATIM
  COMMAND ${HB_SUBSET} --unicodes=20-7E,A0-17E,1A0-1B0,218-21B,1EA0-1EF9,2013-203A
          --name-IDs=0,13,14 --no-hinting --layout-features=
          --output-file=${dist}/latin.ttf ${ARCADE_TYPEFACE})
add_custom_target(arcade-browser-fonts DEPENDS ${dist}/latin.ttf)
add_dependencies(arcade-browser arcade-browser-fonts)

# Optimising until nothing changes saves 1%, short names save a quarter of the script, and Zopfli's
# gzip files are 5% smaller than zlib's.
find_program(ESBUILD esbuild REQUIRED)
find_program(ZOPFLI zopfli REQUIRED)
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET arcade-browser POST_BUILD VERBATIM
  COMMAND ${WASM_OPT} -Oz --converge --enable-nontrapping-float-to-int --enable-sign-ext
          ${dist}/arcade.wasm -o ${dist}/arcade.wasm
  COMMAND ${ESBUILD} ${dist}/arcade.js --minify --format=esm --target=safari15,chrome90
          --log-level=error --allow-overwrite --outfile=${dist}/arcade.js
  COMMAND ${ZOPFLI} ${dist}/arcade.wasm ${dist}/arcade.js ${dist}/latin.ttf)
