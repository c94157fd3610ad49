#!/usr/bin/env bash
# Programs that use an install which was moved. The argument names the test.
# shellcheck source=tests/linking/common.sh
source "$(dirname "$0")/common.sh"
install_and_move "$BUILD" --config "${CONFIG:-}" --component crossdot
lib=$prefix/$LIBDIR
strict=(-Wall -Wextra -Wshadow -Wconversion -pedantic-errors -Werror)

find_package_static() {
  build_app -DWAY=find_package -DCMAKE_PREFIX_PATH="$prefix" -DLIBRARY=crossdot::probe_static
  is_static app-build/outcome
  answers app-build/outcome
}

find_package_shared() {
  build_app -DWAY=find_package -DCMAKE_PREFIX_PATH="$prefix"
  is_shared app-build/outcome
  answers app-build/outcome
}

pkg_config_static() {
  link_with_pkg_config "$lib/pkgconfig" --static -static
  is_static outcome
  answers ./outcome
  nm outcome >symbols
  ! grep -E "Referee|crossdot_open_game" symbols || fail "a program that only probes links play.h"
}

# Of a program that opens and probes, beside the shared zstd and C++ libraries.
size_of_a_probe() {
  local bytes
  cc "$SOURCE/probe/examples/outcome.c" -I "$prefix/include" "$lib/libcrossdot.a" \
    -lzstd -lstdc++ -lm -pthread -o outcome
  answers ./outcome
  bytes=$(size outcome | awk 'NR == 2 { print $1 }')
  ((bytes < 160000)) || fail "a program that only probes has $bytes bytes of code"
}

pkg_config_shared() {
  prints "$VERSION" env PKG_CONFIG_PATH="$lib/pkgconfig" pkg-config --modversion crossdot
  link_with_pkg_config "$lib/pkgconfig" --shared
  is_shared outcome
  answers env LD_LIBRARY_PATH="$lib" ./outcome
}

# exports_match LIBRARY HEADER...
exports_match() {
  [[ -f $lib/$1.so.$VERSION ]] || fail "no $1 with the full version in its name"
  (cd "$prefix/include/crossdot" && grep -h '^CROSSDOT_API' "${@:2}") |
    sed -E 's/.*(crossdot_[a-z_]+)\(.*/\1/' | sort >declared
  nm --dynamic --defined-only "$lib/$1.so" | cut -d ' ' -f 3 | sort >exported
  diff declared exported || fail "the exports of $1 differ from the headers"
}

exports() {
  exports_match libcrossdot probe.h play.h
  exports_match libcrossdot_generate probe.h play.h generate.h
}

c99_header() {
  cc -std=c99 "${strict[@]}" -Wstrict-prototypes -I "$prefix/include" -fsyntax-only -x c \
    "$prefix"/include/crossdot/*.h
}

# The program of docs/generate.md. tbverify has checked its answer.
generator() {
  cp -R "$SOURCE/tests/linking/app" .
  sed -n '/^#include <crossdot/,/^}/p' "$SOURCE/docs/generate.md" >app/outcome.c
  cmake -S app -B app-build -DWAY=find_package -DCMAKE_PREFIX_PATH="$prefix" \
    -DLIBRARY=crossdot::generate
  cmake --build app-build
  prints 4 app-build/outcome
}

released_client() {
  cc -std=c99 "${strict[@]}" -I "$SOURCE/tests/linking/released" \
    "$SOURCE/tests/linking/released_client.c" -L "$lib" -Wl,-rpath,"$lib" -lcrossdot -o client
  is_shared client
  prints 1 ./client "$SOURCE/data/4x4.cdtb"
  prints 2 ./client "$SOURCE/tests/tables/v2-4x4-compact.cdtb"
}

cxx_header() {
  "$CXX" -std=c++17 "${strict[@]}" -I "$prefix/include" "$SOURCE/tests/linking/cxx_header.cpp" \
    -L "$lib" -Wl,-rpath,"$lib" -lcrossdot -lzstd -pthread -o cxx_header
  "$CXX" -std=c++17 "${strict[@]}" -I "$prefix/include" -fsyntax-only -x c++ \
    "$prefix/include/crossdot/generate.hpp"
  ./cxx_header "$prefix/share/crossdot"
}

examples() {
  cmake -S "$prefix/share/doc/crossdot/examples" -B examples -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_C_FLAGS="-std=c99 ${strict[*]}" -DCMAKE_CXX_FLAGS="${strict[*]}"
  cmake --build examples --parallel "$(nproc)"
  answers examples/outcome
  prints $'0x12\n0x444' examples/winning_moves "$SOURCE/data/4x4.cdtb" 0x17de
  printf '%s\n' z9 {a..d}{1..4} | examples/play crossing-dot 4x4 perfect >game
  grep -x "z9 is outside the board." game || fail "an illegal move was not explained"
  prints "The computer wins." tail -n 1 game

  rm -r "$prefix"
  examples/embedded >game
  prints "win by crossing out 0x12, which leaves 0x17cc" head -n 1 game
  [[ $(tail -n 1 game) == "loss by "*" leaves 0x0" ]] || fail "the game ends wrongly: $(cat game)"
}

python_example() {
  local example=(env LD_LIBRARY_PATH="$lib" python3 "$prefix/share/doc/crossdot/examples/outcome.py")
  answers "${example[@]}"
  ! "${example[@]}" missing.cdtb 1 2>error || fail "a missing table was accepted"
  prints "missing.cdtb: no such file" cat error
}

mpi_tool() {
  DESTDIR=$work cmake --install "$BUILD" --config "${CONFIG:-}" --prefix /whole
  [[ -x whole/bin/tbgen-mpi ]] || fail "a whole install lacks tbgen-mpi"
  ldd whole/bin/tbgen-mpi >libraries
  ! grep "not found" libraries || fail "the installed tbgen-mpi cannot load"
}

"$1"
