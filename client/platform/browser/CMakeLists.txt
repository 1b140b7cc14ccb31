# The browser client: a folder of files, for the server to carry. It holds two programs, of which
# only the editor and the big screen fetch the second.

set(dist ${PROJECT_BINARY_DIR}/dist)
find_program(ESBUILD esbuild REQUIRED)
find_program(GZIP gzip REQUIRED)
find_program(WASM_OPT wasm-opt REQUIRED)
find_program(ZOPFLI zopfli REQUIRED)

add_library(arcade_page OBJECT
  bindings.cpp browser.cpp controls.cpp number_parsing.cpp page_network.cpp page_text.cpp
  ../gl/atlas_texture.cpp ../gl/renderer.cpp)
target_link_libraries(arcade_page PUBLIC arcade_view)
arcade_configure(arcade_page arcade_protocol_headers)
# The page's own sines and powers make the download smaller. Only drawing and sound use them.
# Without dynamic execution, the pages' Content-Security-Policy need not allow eval.
target_link_options(arcade_page INTERFACE
  --bind --no-entry -sDYNAMIC_EXECUTION=0 -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sJS_MATH=1 -Wl,--wrap=strtod)

# browser_program(target name [arcade_program's arguments...])
# Short names save a quarter of its script.
function(browser_program target name)
  arcade_program(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${dist})
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${ESBUILD} ${dist}/${name}.js --minify --format=esm --target=safari15,chrome90
            --log-level=error --allow-overwrite --outfile=${dist}/${name}.js)
endfunction()

# Optimising until nothing changes saves 1%, and Zopfli's gzip files are 5% smaller than zlib's.
browser_program(arcade-browser-client arcade PRECOMPILED arcade_protocol_headers
  SOURCES without_big_screen.cpp LINK arcade_page)
add_custom_command(TARGET arcade-browser-client POST_BUILD VERBATIM
  COMMAND ${WASM_OPT} -Oz --converge --enable-nontrapping-float-to-int --enable-sign-ext
          ${dist}/arcade.wasm -o ${dist}/arcade.wasm
  COMMAND ${ZOPFLI} ${dist}/arcade.wasm ${dist}/arcade.js)

# This one is no part of the first download, so it skips the slow steps. Below -O2, Emscripten leaves
# out its own run of wasm-opt.
browser_program(arcade-browser-full full PRECOMPILED arcade_protocol_headers
  SOURCES editor_bindings.cpp with_big_screen.cpp LINK arcade_page arcade_editor arcade_tv)
target_link_options(arcade-browser-full PRIVATE -O1 -Wl,--strip-all -Wl,--compress-relocations)
add_custom_command(TARGET arcade-browser-full POST_BUILD VERBATIM
  COMMAND ${GZIP} --best --keep --force --no-name ${dist}/full.wasm ${dist}/full.js)

# A page gets the Latin letters alone, and its browser draws the rest.
find_program(HB_SUBSET hb-subset REQUIRED)
add_custom_command(OUTPUT ${dist}/latin.ttf DEPENDS ${ARCADE_TYPEFACE} VERBATIM
  COMMAND ${HB_SUBSET} --unicodes=20-7E,A0-17E,1A0-1B0,218-21B,1EA0-1EF9,2013-203A
          --name-IDs=0,13,14 --no-hinting --layout-features=
          --output-file=${dist}/latin.ttf ${ARCADE_TYPEFACE}
  COMMAND ${ZOPFLI} ${dist}/latin.ttf)

add_custom_target(arcade-browser ALL DEPENDS ${dist}/latin.ttf)
add_dependencies(arcade-browser arcade-browser-client arcade-browser-full)
