# shellcheck shell=bash
# Set-up shared by ./inlay and ./run-tests. The caller sets $root. All output goes to standard error.

maven_version=3.9.16
cache=${XDG_CACHE_HOME:-$HOME/.cache}/inlay
window_packages=(libgtk-3-0 adwaita-icon-theme fonts-dejavu-core)

say() { printf 'inlay: %s\n' "$*" >&2; }
fail() { say "$@"; exit 2; }

require_java() {
  local version
  version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge 17 ] || fail "building needs a JDK 17 or later; install one, or set JAVA_HOME"
}

# Tycho needs Maven 3.9. The user's own Maven fetches it, so that their mirror settings apply.
fetch_maven() {
  command -v mvn >/dev/null || fail "building needs Maven, any version; install it and run this again"
  say "fetching Maven $maven_version"
  mkdir -p "$cache"
  local scratch
  scratch=$(mktemp -d "$cache/fetch.XXXXXX")
  # Outside the checkout, where an older Maven would stumble over .mvn/extensions.xml.
  (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy \
    "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" -DoutputDirectory=. >&2 &&
    tar -xzf ./*.tar.gz) || { rm -rf "$scratch"; fail "could not fetch Maven $maven_version"; }
  [ -d "$cache/apache-maven-$maven_version" ] || mv "$scratch/apache-maven-$maven_version" "$cache/"
  rm -rf "$scratch"
}

# Sets $maven to a Maven that can run the build.
prepare_maven() {
  require_java
  maven=$cache/apache-maven-$maven_version/bin/mvn
  [ -x "$maven" ] || fetch_maven
}

# Installs those of the named Debian packages that are missing, if that needs no password.
# Otherwise prints the line to run, and fails. On other systems it does nothing.
install_packages() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    # Since the move to 64-bit time, some libraries are installed under a name that ends in t64.
      dpkg-query -W -f '${Status}\n' "${package}t64" 2>/dev/null | grep 'ok installed' >/dev/null ||
      dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep 'ok installed' >/dev/null ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || as_root=(sudo -n)
  if "${as_root[@]}" true 2>/dev/null; then
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null && return 0
  fi
  say "some packages are missing. Run: sudo apt-get install ${missing[*]}"
  return 1
}
