# shellcheck shell=bash
# The programs of the last release, built from git history.

readonly LAST_RELEASE=dd0142f

# Exports ARCADE_RELEASE_BIN, the folder of the last release's programs. They are built once, in
# build/releases. If the variable is already set, it names programs that were built elsewhere.
build_release() {
  local commit=$LAST_RELEASE
  if [[ -n ${ARCADE_RELEASE_BIN:-} ]]; then
    [[ -x $ARCADE_RELEASE_BIN/arcade-server ]] ||
      fail "ARCADE_RELEASE_BIN names $ARCADE_RELEASE_BIN, which has no arcade-server."
    return
  fi

  local source=$ROOT/build/releases/$commit
  export ARCADE_RELEASE_BIN=$source/build/bin
  [[ ! -e $source/built ]] || return 0
  git -C "$ROOT" rev-parse --quiet --verify "$commit^{commit}" >/dev/null ||
    fail "The commit $commit is not in this clone. If it is shallow, run: git fetch --unshallow"
  step "Building the release $commit"
  mkdir -p "$source"
  git -C "$ROOT" archive "$commit" | tar --extract --directory "$source"
  # Its own script, since it knows which packages and options that commit needs.
  "$source/scripts/build" --no-web
  touch "$source/built"
}
