# Builds, and copies the result to .build/installations/KEY, where KEY is a checksum of the sources and the JDK.
# Commands run from that copy, so a later build never changes files under a running stack. Sourced by ./echoes.

builds=$root/.build

source_key() (
  cd "$root"
  {
    cat "$JAVA_HOME/release"
    find pom.xml .mvn gamedata libs services tools web \
      \( -name target -o -name node_modules -o -path '*/src/test' -o -name '*.test.ts*' -o -path web/e2e \
      -o -path web/src/api/schema.d.ts -o -path web/dist -o -path web/test-results -o -path web/playwright-report -o -name .jqwik-database \) -prune \
      -o -type f -exec cksum {} + 2>/dev/null | LC_ALL=C sort || true
  } | cksum | cut -d ' ' -f 1
)

# Sets $installation to a build of today's sources.
ensure_built() {
  installation=$builds/installations/$(source_key)
  if [[ ! -d $installation ]]; then
    require_node
    lock_build
    installation=$builds/installations/$(source_key)
    [[ -d $installation ]] || build
    unlock_build
  fi
  mark_in_use
}

build() {
  local log=$builds/build.log
  say "Building; the first time takes a few minutes"
  remove_copied_files
  stoppable package_all "$log" || fail "the build failed: $(first_error "$log"); see $log"
  install_build
}

package_all() {
  maven -pl '!tests/system' -DskipTests package 2>&1 | tee "$1" | show_modules
}

# Adds the benchmark against other frameworks to $installation. It brings Axon, Pekko and Scala, so only its users build it.
ensure_peers_built() {
  local log=$builds/build.log
  [[ ! -d $installation/peers ]] || return 0
  lock_build
  if [[ ! -d $installation/peers ]]; then
    say "Building the benchmark against other frameworks"
    rm -rf "$root/tools/peers/target/lib" "$builds/draft"
    stoppable package_peers "$log" || fail "the build failed: $(first_error "$log"); see $log"
    mkdir "$builds/draft"
    cp -R "$root"/tools/peers/target/{peers.jar,lib} "$builds/draft"
    mv "$builds/draft" "$installation/peers"
  fi
  unlock_build
}

package_peers() {
  maven -Ppeers -pl tools/peers -am -DskipTests package 2>&1 | tee "$1" | show_modules
}

# Runs a command in a process group of its own, so that a signal to this script ends all that the command started.
stoppable() {
  local job status=0
  set -m
  "$@" </dev/null &
  job=$!
  set +m
  trap 'kill -- -$job; wait $job 2>/dev/null || true; fail "stopped by a signal" 130' INT TERM HUP
  wait "$job" || status=$?
  trap - INT TERM HUP
  return "$status"
}

maven() (
  cd "$root"
  exec ./mvnw --batch-mode --no-transfer-progress "$@"
)

show_modules() {
  local line
  while IFS= read -r line; do
    if [[ $line =~ ^\[INFO\]\ Building\ ([a-z-]+)\ .*(\[[0-9]+/[0-9]+\])$ ]]; then
      say "  ${BASH_REMATCH[2]} ${BASH_REMATCH[1]}"
    fi
  done
}

first_error() {
  { grep '^\[ERROR\] [^ ]' "$1" | grep -v 'COMPILATION ERROR' || tail -n 1 "$1"; } | sed -n '1s/^\(\[ERROR\] \)*//p' | cut -c 1-200
}

# Maven never removes the copy of a resource or a library that is gone from the sources.
remove_copied_files() {
  rm -rf "$root/tools/cli/target/lib"
  find "$root/libs" "$root/services" "$root/tools" -path '*/target/classes/*' -type f ! -name '*.class' -delete
}

install_build() {
  local draft=$builds/draft app
  rm -rf "$draft"
  mkdir -p "$draft/users" "$builds/installations"
  cp -R "$root/tools/cli/target/echoes-cli.jar" "$root/tools/cli/target/lib" "$draft"
  for app in "$root"/services/*/app; do
    cp -R "$app/target/quarkus-app" "$draft/$(basename "$(dirname "$app")")"
  done
  # Sources that changed during the build leave a result that matches neither key, so it is used only once.
  [[ ${installation##*/} == "$(source_key)" ]] || installation=$installation-$$
  [[ -d $installation ]] || mv "$draft" "$installation"
  rm -rf "$draft"
  prune
}

# Each command leaves its process id in the installation that it runs from.
mark_in_use() {
  forget_finished_users "$installation"
  : >"$installation/users/$$"
}

forget_finished_users() {
  local user
  for user in "$1"/users/*; do
    kill -0 "${user##*/}" 2>/dev/null || rm -f "$user"
  done
}

prune() {
  local old
  for old in "$builds"/installations/*; do
    forget_finished_users "$old"
    if [[ $old != "$installation" ]] && rmdir "$old/users" 2>/dev/null; then
      mv "$old" "$builds/draft"
      rm -rf "$builds/draft"
    fi
  done
}

# The lock is a link to its holder's process id, since creating one is atomic and macOS has no flock.
lock_build() {
  local holder waiting=
  mkdir -p "$builds" 2>/dev/null && [[ -w $builds ]] || fail "cannot write to $builds"
  until ln -s $$ "$builds/lock" 2>/dev/null; do
    holder=$(readlink "$builds/lock") || continue
    if kill -0 "$holder" 2>/dev/null; then
      [[ $waiting ]] || say "Waiting for the build in process $holder, which holds $builds/lock"
      waiting=yes
      sleep 1
    elif [[ $(readlink "$builds/lock") == "$holder" ]]; then
      rm -f "$builds/lock"
    fi
  done
  trap unlock_build EXIT
}

unlock_build() {
  rm -f "$builds/lock"
  trap - EXIT
}
