# shellcheck shell=bash
# Configuring and building with a preset of CMakePresets.json.

# A file that includes Beast takes over 1 GB to compile.
readonly KIB_PER_JOB=$((1500 * 1024))

# One job per core, or as many as fit in memory. ARCADE_JOBS overrides it.
job_count() {
  local cores fit
  cores=$(nproc)
  fit=$(awk -v each="$KIB_PER_JOB" '/^MemAvailable:/ { print int($2 / each) }' /proc/meminfo)
  echo "${ARCADE_JOBS:-$((fit < 1 ? 1 : fit < cores ? fit : cores))}"
}

# configure PRESET [CMAKE-OPTION...]
configure() {
  local cmake=(cmake)
  [[ $1 != *web ]] || cmake=(emcmake cmake)
  "${cmake[@]}" -S "$ROOT" --preset "$1" --log-level=WARNING \
    -DARCADE_WERROR="${ARCADE_WERROR:-OFF}" "${@:2}" >/dev/null
}

# compile PRESET [CMAKE-BUILD-OPTION...]
compile() {
  local preset=$1 jobs
  shift
  jobs=$(job_count)
  step "Building ($preset, $jobs at a time)"
  (cd "$ROOT" && cmake --build --preset "$preset" --parallel "$jobs" "$@")
}

# build PRESET [CMAKE-BUILD-OPTION...]
build() {
  configure "$1"
  compile "$@"
}

# link_web_beside PRESET
# Linking each of the browser's two programs keeps one core busy for a long while, so the others
# meanwhile compile the part of the server that does not need them.
link_web_beside() {
  compile web --target arcade_editor arcade_tv
  compile web --target arcade-browser >/dev/null &
  local link=$!
  configure "$1" -DARCADE_WEB_CLIENT=
  compile "$1" --target arcade_store
  # If it failed, the next build tries again and shows why.
  wait "$link" || true
}

# build_programs PRESET WITH-WEB [CMAKE-BUILD-OPTION...]
# The server carries the browser client inside it, so that is built first, unless WITH-WEB is false.
build_programs() {
  local client=
  if $2; then
    client=$ROOT/build/web/dist
    configure web
    [[ -e $client/arcade.wasm ]] || (($(job_count) == 1)) || link_web_beside "$1"
    compile web --target arcade-browser
  fi
  configure "$1" -DARCADE_WEB_CLIENT="$client"
  compile "$1" "${@:3}"
}
