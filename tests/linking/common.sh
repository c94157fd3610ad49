# shellcheck shell=bash
# What the linking tests share. Sourcing it moves to an empty folder outside the checkout.
set -euo pipefail
: "${SOURCE:?run this through ctest}" "${BUILD:?}" "${VERSION:?}" "${LIBDIR:?}" "${CMAKE_FOLDER:?}"
PATH=$PATH:$CMAKE_FOLDER
unset CROSSDOT_PATH DESTDIR

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
soname=libcrossdot.so.${VERSION%%.*}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# prints TEXT COMMAND...: the command succeeds and prints exactly that.
prints() {
  local expected=$1 actual
  shift
  actual=$("$@") || fail "$* exited with $?"
  [[ $actual == "$expected" ]] || fail "$* printed '$actual', not '$expected'"
}

# answers COMMAND...: given a table and a position, it knows a win from a loss.
answers() {
  prints win "$@" "$SOURCE/data/4x4.cdtb" 0x17de
  prints loss "$@" "$SOURCE/data/4x4.cdtb" 0x17cc
}

# loads PROGRAM NAME: whether the program asks the loader for such a library.
loads() {
  local section
  section=$(readelf --dynamic "$1") || fail "cannot read $1"
  grep -q "NEEDED.*\[$2" <<<"$section"
}

is_shared() { loads "$1" "$soname]" || fail "$1 does not load $soname"; }
is_static() { ! loads "$1" libcrossdot || fail "$1 loads the shared library"; }

# install_and_move BUILD_FOLDER [OPTION...]: leaves an install in $prefix that was made elsewhere.
install_and_move() {
  DESTDIR=$work cmake --install "$@" --prefix /first
  prefix=$work/moved/déjà
  mkdir "$work/moved"
  mv "$work/first" "$prefix"
}

# build_app [-DOPTION...]: builds the C project in app/ as app-build/outcome.
build_app() {
  cp -R "$SOURCE/tests/linking/app" .
  cp "$SOURCE/probe/examples/outcome.c" app
  cmake -S app -B app-build "$@"
  cmake --build app-build --parallel "$(nproc)"
}

# link_with_pkg_config FOLDER OPTION [CC_OPTION...]: builds ./outcome by the .pc file in FOLDER.
link_with_pkg_config() {
  local flags
  # Without -r, because pkg-config quotes with backslashes.
  # shellcheck disable=SC2162
  LC_ALL=C read -a flags <<<"$(PKG_CONFIG_PATH=$1 pkg-config --cflags --libs "$2" crossdot)"
  cc "$SOURCE/probe/examples/outcome.c" "${flags[@]}" "${@:3}" -o outcome
}
