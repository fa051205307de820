# ./echoes package: an archive of the build that needs only Java. Sourced by ./echoes.

package_usage() {
  cat <<'USAGE'
Usage: echoes package [--out FILE]
Builds a .tar.gz that runs with only a JDK 25, on this system and processor, and prints its path.
      --out FILE   Where to write it (default: in .build).
USAGE
}

run_package() {
  local name out draft
  name=echoes-$(sed -n 's|^  <version>\(.*\)</version>$|\1|p' "$root/pom.xml")
  case $#:${1:-} in
    0:) out=$builds/$name-$(uname -sm | tr 'A-Z ' 'a-z-').tar.gz ;;
    2:--out)
      out=$2
      [[ $out && ! -d $out && -w $(dirname -- "$out") ]] || fail "--out must be a file in a folder that can be written to, not '$out'" 2
      ;;
    1:-h | 1:--help) package_usage && return ;;
    *) fail "package takes only --out FILE, not '$*'; see ./echoes package --help" 2 ;;
  esac

  ensure_built
  draft=$(mktemp -d "$builds/package.XXXXXX")
  trap "rm -rf $(printf %q "$draft")" EXIT
  lay_out_package "$draft/$name"
  # Jars are compressed already.
  COPYFILE_DISABLE=1 tar -C "$draft" -cf - "$name" | gzip -1 >"$draft/archive"
  mv -- "$draft/archive" "$out"
  printf '%s\n' "$out"
}

lay_out_package() {
  local app jar twin
  mkdir -p "$1/tools/scripts"
  cp "$root/tools/scripts/toolchain.sh" "$1/tools/scripts"
  cp -R "$root"/{echoes,README.md,CHANGELOG.md,docs,deploy,gamedata,schemas} "$installation"/{echoes-cli.jar,lib} "$1"
  for app in "$installation"/*/quarkus-run.jar; do
    cp -R "${app%/*}" "$1"
  done
  # The services share most of their libraries, and tar stores a linked file once.
  for jar in "$1"/*/lib/*/*.jar; do
    twin=$1/gateway/lib/${jar##*/lib/}
    [[ $jar == "$twin" ]] || ! cmp -s "$jar" "$twin" || ln -f "$twin" "$jar"
  done
}
