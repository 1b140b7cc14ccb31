# Settings that every target shares, and the ways to declare one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(EMSCRIPTEN)
  # A phone waits for the download, and has time to spare in each frame. Told that a call costs
  # nothing, LLVM inlines only what gets smaller by it.
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -flto -DNDEBUG -finline-functions -mllvm -inline-call-penalty=0")
  set(CMAKE_EXE_LINKER_FLAGS_RELEASE "-sMALLOC=emmalloc -Wl,-mllvm,-inline-call-penalty=0")
  # Safari 15 has these instructions. No exception is caught here, and no type is asked for.
  string(APPEND CMAKE_CXX_FLAGS_RELEASE
    " -mnontrapping-fptoint -msign-ext -fno-rtti -fno-c++-static-destructors")
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 JSON_NOEXCEPTION)
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
include(GNUInstallDirs)

# arcade_configure(target [precompiled])
function(arcade_configure target)
  if(ARGN)
    target_precompile_headers(${target} REUSE_FROM ${ARGN})
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${ARCADE_WERROR}>:-Werror>)
endfunction()

# arcade_precompiled(name HEADERS ... [LINK libraries...])
# Reading these headers takes longer than compiling most files, so targets share one reading of them.
function(arcade_precompiled name)
  cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  arcade_configure(${name})
endfunction()

# arcade_unity(target [pattern...])
# Compiles each folder of the target as one file, so that templates are instantiated once for it.
# The folders that match one pattern share a file.
function(arcade_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARCADE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(IS_ABSOLUTE "${folder}")
      cmake_path(RELATIVE_PATH folder)
    endif()
    foreach(pattern IN LISTS ARGN)
      if(folder MATCHES "^(${pattern})$")
        set(folder ${pattern})
        break()
      endif()
    endforeach()
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# arcade_library(name [PRECOMPILED name] SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...])
function(arcade_library target)
  cmake_parse_arguments(ARG "" "PRECOMPILED" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(${target} STATIC ${ARG_SOURCES})
  target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  arcade_configure(${target} ${ARG_PRECOMPILED})
endfunction()

# arcade_program(name [INSTALL] [PRECOMPILED name] SOURCES ... LINK libraries...)
function(arcade_program target)
  cmake_parse_arguments(ARG "INSTALL" "PRECOMPILED" "SOURCES;LINK" ${ARGN})
  add_executable(${target} ${ARG_SOURCES})
  target_link_libraries(${target} PRIVATE ${ARG_LINK})
  target_compile_definitions(${target} PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
  arcade_configure(${target} ${ARG_PRECOMPILED})
  if(ARG_INSTALL)
    install(TARGETS ${target})
  endif()
endfunction()
