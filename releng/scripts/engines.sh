# shellcheck shell=bash disable=SC2154
# Installs the game engines that org.inlay.engines.tests runs. The caller has read common.sh and called prepare_maven.

# fetch_engine NAME FILE COMMAND...: runs a command in a new folder of the cache that holds a copy of FILE, and prints that
# folder. The folder is named after FILE's content, so the command runs again only once a version there changes.
fetch_engine() {
  local name=$1 file=$2 folder scratch
  shift 2
  folder=$cache/engines/$name-$(cksum <"$file" | cut -d ' ' -f 1)
  if [ ! -d "$folder" ]; then
    say "fetching the engines for $name"
    mkdir -p "$cache/engines"
    scratch=$(mktemp -d "$cache/engines/fetch.XXXXXX")
    (cp "$file" "$scratch" && cd "$scratch" && "$@" >&2) || { rm -rf "$scratch"; fail "could not fetch the engines for $name"; }
    [ -d "$folder" ] || mv "$scratch" "$folder"
    rm -rf "$scratch"
  fi
  echo "$folder"
}

# Exports INLAY_GDX, INLAY_WEB and INLAY_GODOT. An engine whose variable is already set is not installed.
# Returns 1 if only Godot is missing, and exits if another engine is.
install_engines() {
  local packages=(libgl1 libglx-mesa0 libgl1-mesa-dri)
  # Another supplier's Node.js brings its own npm, and conflicts with Debian's.
  command -v npm >/dev/null || packages+=(nodejs npm)
  command -v chromium >/dev/null || packages+=(chromium)
  install_packages "${packages[@]}" || exit 2
  [ -n "${INLAY_GDX:-}" ] || INLAY_GDX=$(fetch_engine libgdx "$root/releng/engines/libgdx/pom.xml" "$maven" -B -q \
    org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies -DoutputDirectory=.) || exit 2
  [ -n "${INLAY_WEB:-}" ] || INLAY_WEB=$(fetch_engine web "$root/releng/engines/package.json" \
    npm install --ignore-scripts --no-audit --no-fund) || exit 2
  export INLAY_GDX INLAY_WEB
  if [ -z "${INLAY_GODOT:-}" ]; then
    "$root/releng/scripts/godot" "$cache/engines/godot" || return 1
    export INLAY_GODOT=$cache/engines/godot/godot
  fi
}

# Like install_engines, but goes on without Godot: Debian's testing suite changes daily, and that must not fail a build.
install_engines_or_skip_godot() {
  install_engines || say "Godot could not be fetched, so the tests in Godot are skipped"
}
