# ./echoes test: every check and test, cheapest first. Sourced by ./echoes.

test_usage() {
  cat <<'USAGE'
Usage: echoes test [--quick] [--require-browser] [--require-tools] [--drills] [--containers] [--system CLASSES]
Runs formatting, static analysis, and the unit, system and browser tests.
      --quick             Runs only what needs no stack, and compiles only what has changed.
      --require-browser   Fails if there is no Chromium, instead of skipping the browser tests.
      --require-tools     Fails if there is no promtool or Docker Compose, instead of skipping their checks.
      --drills            Also runs the slow tests of restarts, faults, remote analysis and bench.
      --containers        Takes the system tests' Kafka and PostgreSQL from Testcontainers.
      --system CLASSES    Runs these system tests and nothing else, such as LauncherTest or 'Api*#moves*'.
USAGE
}

run_tests() {
  local quick=false require_browser=false require_tools=false containers=false only=
  while (($#)); do
    case $1 in
      --quick) quick=true ;;
      --require-browser) require_browser=true ;;
      --require-tools) require_tools=true ;;
      --drills) export DRILLS=true ;;
      --containers) containers=true ;;
      --system)
        [[ ${2:-} ]] || fail "--system needs the test classes to run; see ./echoes test --help" 2
        only=$2
        shift
        ;;
      -h | --help) test_usage && return ;;
      *) fail "Unknown option: '$1'; see ./echoes test --help" 2 ;;
    esac
    shift
  done

  if $quick && { $require_browser || $containers || [[ $only || ${DRILLS:-} ]]; }; then
    fail "--quick starts no stack, so only --require-tools goes with it" 2
  fi
  require_node
  ! $containers || docker info >/dev/null 2>&1 || fail "--containers needs a Docker engine, and 'docker info' finds none"
  local skipped=()
  command -v promtool >/dev/null || skipped+=("ALERT CHECKS SKIPPED: no promtool on PATH.")
  command -v docker-compose >/dev/null || docker compose version >/dev/null 2>&1 ||
    skipped+=("COMPOSE CHECKS SKIPPED: no docker-compose on PATH, and no 'docker compose'.")
  ((${#skipped[@]} == 0)) || ! $require_tools || fail "--require-tools: ${skipped[0]#*: }"
  if $quick || [[ $only ]]; then
    if $quick; then
      quick_checks
    else
      ensure_built
      system_tests "$only"
    fi
    ((${#skipped[@]} == 0)) || warn_skipped "${skipped[@]}"
    return
  fi

  local chromium
  chromium=$(find_chromium)
  [[ $chromium ]] || ! $require_browser || fail "no Chromium for the browser tests; install one on PATH, or set CHROMIUM to it"

  checked_build
  step "web lint" npm_run lint
  step "web unit tests" npm_run test
  system_tests 'echoes/system/**/*Test,!echoes/system/architecture/*,!ManifestsTest,!AlertsTest'
  if [[ $chromium ]]; then
    browser_tests
  else
    skipped+=("BROWSER TESTS SKIPPED: no Chromium on PATH, and CHROMIUM does not name one.")
  fi
  if ((${#skipped[@]})); then
    warn_skipped "${skipped[@]}"
    say "All other checks and tests passed."
  else
    say "All checks and tests passed."
  fi
}

warn_skipped() {
  say "********************************************************************************"
  printf '*** %s\n' "$@" >&2
  say "********************************************************************************"
}

step() {
  local start=$SECONDS
  say "==> $1"
  stoppable "${@:2}" >&2 || fail "$1 failed; the output is above"
  say "==> $1 passed in $((SECONDS - start)) s"
}

npm_run() {
  npm --prefix "$root/web" run "$1"
}

# From clean, because Error Prone sees only what is compiled, and Maven skips what a plain build has compiled.
checked_build() {
  lock_build
  installation=$builds/installations/$(source_key)
  check_java clean verify
  install_build
  mark_in_use
  unlock_build
}

quick_checks() {
  local sources
  lock_build
  # A plain build may have compiled a change already, without Error Prone, so such a module's classes are made again.
  while IFS= read -r sources; do
    if [[ ! -f $builds/checked || $(find "$sources" -newer "$builds/checked" -print -quit) ]]; then
      rm -rf "${sources%/src}"/target/{classes,test-classes}
    fi
  done < <(find "$root"/{libs,services,tools,tests} -name target -prune -o -name src -print -prune)
  check_java -Dexec.skip test
  unlock_build
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    step "web dependencies" npm --prefix "$root/web" ci --include=dev --prefer-offline --no-audit --no-fund
  step "web lint" npm_run lint
  step "web unit tests" npm_run test
}

# Leaves in $builds/checked the time at which the last run that passed began.
check_java() {
  touch "$builds/checking"
  step "formatting, static analysis and unit tests" maven --threads 1C -Pchecks "$@"
  mv "$builds/checking" "$builds/checked"
}

system_tests() {
  rm -rf "$root/tests/system/target/scratch" "$root/tests/system/target/surefire-reports"
  step "system tests" maven -pl tests/system -am test "-Dtest=$1" -Dsurefire.failIfNoSpecifiedTests=false "-Dcontainers=$containers"
  compgen -G "$root/tests/system/target/surefire-reports/TEST-*" >/dev/null || fail "no system test matches '$1'"
}

find_chromium() {
  local name
  for name in ${CHROMIUM:+"$CHROMIUM"} chromium chromium-browser google-chrome; do
    command -v "$name" && return
    [[ -z ${CHROMIUM:-} ]] || fail "CHROMIUM is $CHROMIUM, which is not a program"
  done
}

browser_tests() {
  local folder=$root/tests/system/target/scratch/browser setting
  mkdir -p "$folder"
  for setting in ${!ECHOES_@}; do unset "$setting"; done
  : >"$folder/url"
  JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 ECHOES_RATE_LIMIT_ENABLED=false \
    "$root/echoes" up --port 0 --data "$folder" >"$folder/url" &
  browser_stack=$!
  trap 'kill $browser_stack 2>/dev/null && wait $browser_stack' EXIT
  until [[ -s $folder/url ]]; do
    kill -0 $browser_stack 2>/dev/null || fail "the stack for the browser tests did not start"
    sleep 0.5
  done
  GAME_URL=$(<"$folder/url") CHROMIUM=$chromium step "browser tests" npm_run e2e
  kill $browser_stack
  wait $browser_stack
  trap - EXIT
}
