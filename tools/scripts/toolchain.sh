# Finds the JDK and checks Node. Sourced by ./echoes.

# What a Java installation must have. A package has nothing to compile, so a JRE will do for it.
jdk_tool=javac

is_jdk_25() {
  [[ -x $1/bin/$jdk_tool ]] && grep -qs '^JAVA_VERSION="25[".]' "$1/release"
}

# Exports JAVA_HOME. JDK_SEARCH_PATH replaces the usual install folders, and is separated by colons.
find_jdk() {
  local folders folder home
  is_jdk_25 "${JAVA_HOME:-}" && return
  home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p') || true
  local candidates=("$home")
  IFS=: read -ra folders <<<"${JDK_SEARCH_PATH:-/usr/lib/jvm:/usr/java:/opt:/opt/java:/Library/Java/JavaVirtualMachines:/opt/homebrew/opt:/usr/local/opt:${HOME:-}/Library/Java/JavaVirtualMachines:${HOME:-}/.sdkman/candidates/java:${HOME:-}/.jdks}"
  for folder in "${folders[@]}"; do
    candidates+=("$folder"/* "$folder"/*/Contents/Home "$folder"/*/libexec/openjdk.jdk/Contents/Home)
  done
  for home in "${candidates[@]}"; do
    if is_jdk_25 "$home"; then
      export JAVA_HOME=$home
      return
    fi
  done
  fail "no JDK 25 found in JAVA_HOME, on PATH or in the usual folders; install one, or set JAVA_HOME to it"
}

require_node() {
  local version
  version=$(node --version 2>/dev/null) || fail "Node 20.19 or later is needed to build the web client, and there is no node on PATH"
  if ! [[ $version =~ ^v([0-9]+)\.([0-9]+) ]] || ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] < 20019)); then
    fail "Node 20.19 or later is needed to build the web client, and the node on PATH is $version"
  fi
  command -v npm >/dev/null || fail "npm is needed to build the web client, and there is none on PATH"
}
