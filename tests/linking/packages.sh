#!/usr/bin/env bash
# What CPack makes, unpacked and used from another folder. The argument names the test.
# shellcheck source=tests/linking/common.sh
source "$(dirname "$0")/common.sh"

pack() { cpack --config "$BUILD/CPackConfig.cmake" -C "${CONFIG:-}" -G "$1" -B packed; }

first_word() { "$@" | awk 'NR == 1 { print $1 }'; }

# The page has no fault that groff knows of, and holds every word of --help.
has_man_page() {
  groff -man -ww -Tascii -P-cbou -rLL=2000n "$1/share/man/man1/$2.1" >page 2>warnings
  prints "" cat warnings
  words() { tr -cs '[:alnum:]-' '\n' | tr '[:upper:]' '[:lower:]' | sort -u; }
  "$2" --help | sed 's/^Usage://' | words >help_words
  prints "" comm -23 help_words <(words <page)
  grep -qx SYNOPSIS page || fail "$2's man page has no synopsis"
}

works_from_any_folder() {
  local prefix=$1 table tool
  for table in "$SOURCE"/data/*.cdtb; do cmp "$table" "$prefix/share/crossdot/${table##*/}"; done
  PATH=$prefix/bin:$PATH
  mkdir elsewhere
  cd elsewhere
  prints win first_word tbprobe 0x17de
  prints loss first_word tbprobe --board 5x5 0x15
  prints draw first_word tbprobe --game tic-tac-toe .../.../...
  tbgen 5x5
  prints loss first_word tbprobe --table 5x5.cdtb 0x15
  tbverify 5x5.cdtb --bytes-only
  for tool in tbgen tbprobe tbverify tbplay; do
    prints "$tool (Crossdot) $VERSION" "$prefix/bin/$tool" --version
    has_man_page "$prefix" "$tool"
  done
  for tool in "$prefix"/bin/*; do
    ! loads "$tool" libmpi || fail "$tool needs MPI"
  done
  build_app -DWAY=find_package -DCMAKE_PREFIX_PATH="$prefix"
  answers app-build/outcome
}

tarball() {
  pack TGZ
  mkdir unpacked
  tar -xf packed/*.tar.gz -C unpacked --strip-components=1
  works_from_any_folder "$work/unpacked"
}

deb() {
  local depends
  pack DEB
  depends=$(dpkg-deb --field packed/*.deb Depends)
  [[ $depends == *libzstd1* && $depends != *mpi* ]] || fail "it depends on: $depends"
  dpkg-deb --extract packed/*.deb unpacked
  works_from_any_folder "$work/unpacked/usr"
}

"$1"
