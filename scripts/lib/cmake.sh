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

# configure PRESET
configure() {
  local cmake=(cmake)
  [[ $1 != web ]] || cmake=(emcmake cmake)
  "${cmake[@]}" -S "$ROOT" --preset "$1" --log-level=WARNING \
    -DARCADE_WERROR="${ARCADE_WERROR:-OFF}" >/dev/null
}

# build PRESET [CMAKE-BUILD-OPTION...]
build() {
  local preset=$1 jobs
  shift
  jobs=$(job_count)
  step "Building ($preset, $jobs at a time)"
  configure "$preset"
  (cd "$ROOT" && cmake --build --preset "$preset" --parallel "$jobs" "$@")
}
