# shellcheck shell=bash
# Set-up shared by ./inlay, ./run-tests and the packaging scripts. The caller sets $root. All output goes to standard error.

maven_version=3.9.16
cache=${XDG_CACHE_HOME:-$HOME/.cache}/inlay
window_packages=(libgtk-3-0 adwaita-icon-theme fonts-dejavu-core)

# Java reads file names in the locale's encoding, so in the C locale Maven cannot start below a folder with accents.
if [ "$(uname)" = Linux ] && [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
  export LC_ALL=C.UTF-8
fi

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

# The product is copied out of Maven's folders, which the next build empties, so that an open IDE keeps its files.
products=$root/.build
build_wrapper=()

product_version() {
  sed -n 's/^Bundle-Version: \([0-9.]*\)\.qualifier/\1/p' "$root/bundles/org.inlay.product/META-INF/MANIFEST.MF"
}

# copy_product FROM TO: one platform's product, without p2's records of the machine that built it.
copy_product() {
  cp -R "$(dirname "$(find "$1" -type d -name plugins | head -n 1)")" "$2"
  rm -rf "$2/p2" "$2/configuration/org.eclipse.update" "$2/artifacts.xml" "$2/features" "$2"/*.ini
}

product_launcher() {
  find "$products/$(cat "$products/current")" -type f -name inlay | head -n 1
}

# True if any source of the product, or any folder of them, has changed since its build began.
product_is_stale() {
  [ -f "$products/current" ] || return 0
  [ -n "$(cd "$root" && find pom.xml .mvn targetplatform docs bundles/* features/* releng/codegen releng/parent releng/org.inlay.distribution \
    \( -name target -o -name '*.tests' -o -name '.polyglot.*' -o -name .tycho-consumer-pom.xml -o \
    -name .project -o -name .classpath -o -name .settings -o -name bin -o -path bundles/org.inlay.product/sample -o -path bundles/org.inlay.product/help \) -prune -o \
    \( -type f -o -path '*/src/*' \) -newer "$products/current" -print -quit)" ]
}

take_build_lock() {
  mkdir -p "$products"
  exec 9>"$products/lock"
  if command -v flock >/dev/null; then
    flock 9
  fi
}

release_build_lock() {
  exec 9>&-
}

# Runs Maven with the given arguments, and makes the product that it built the current one.
build_product() {
  local name
  name=product-$(date +%Y%m%d%H%M%S)
  echo "$name" >"$products/next"
  (cd "$root" && ${build_wrapper[@]+"${build_wrapper[@]}"} "$maven" -B -ntp clean "$@" >&2 9>&-) || return 1
  cp -R "$root/releng/org.inlay.distribution/target/products/inlay" "$products/$name"
  find "$products" -maxdepth 1 -name 'product-*' ! -name "$name" ! -name "$(cat "$products/current" 2>/dev/null || echo none)" \
    -exec rm -rf {} +
  mv "$products/next" "$products/current"
}

# Sums up the test reports below the current folder. It fails if a test did, since Maven can be told to ignore that.
report_tests() {
  local bundle ran total=0 failed=0 skipped=0
  count() { cat "$bundle"/target/surefire-reports/TEST-*.xml 2>/dev/null | grep -c "^ *<$1[ />]" || true; }
  for bundle in bundles/*.tests; do
    ran=$(($(count testcase) - $(count skipped)))
    [ "$ran" -gt 0 ] || { say "no test ran in $bundle"; return 1; }
    total=$((total + ran))
    failed=$((failed + $(count failure) + $(count error)))
    skipped=$((skipped + $(count skipped)))
  done
  if [ "$failed" -gt 0 ]; then
    echo "Tests run: $total, failed: $failed; skipped: $skipped"
    return 1
  fi
  echo "Tests run: $total, all passed; skipped: $skipped"
}
