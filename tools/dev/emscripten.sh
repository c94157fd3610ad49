# shellcheck shell=bash
# The tools that compile to WebAssembly, and zstd for it. Source it after common.sh.

# Debian's Emscripten is too old for std::ranges. The versions are exact, because the committed
# modules are compared byte for byte.
wasm_tools=${XDG_CACHE_HOME:-$HOME/.cache}/crossdot/wasm
wasm_zstd=$wasm_tools/zstd-1.5.4/lib

# No package has zstd for WebAssembly. apt gets lists of its own, of the sources of this Debian.
unpack_zstd() (
  mkdir -p "$wasm_tools/apt/lists/partial"
  cd "$wasm_tools/apt" || exit
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' \
    'Component: main' 'Identifier: Packages' | sort -u >sources.list
  local apt=(apt-get -qq -o Dir::Cache="$PWD" -o Dir::State::Lists="$PWD/lists"
    -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null)
  "${apt[@]}" update
  "${apt[@]}" source --download-only libzstd
  mkdir source
  tar -xf libzstd_1.5.4*.orig.tar.xz -C source --strip-components=1
  mv source "${wasm_zstd%/lib}"
  rm -r "$wasm_tools/apt"
)

# The decoder alone, without the texts of its errors and with one way to decode each thing.
compile_zstd() (
  cd "$wasm_zstd" || exit
  emcc -c -O2 -DNDEBUG -DZSTD_NO_INLINE -DZSTD_STRIP_ERROR_STRINGS -DHUF_FORCE_DECOMPRESS_X1 \
    -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT common/*.c decompress/*.c
  emar rc libzstd.a ./*.o
)

# Puts emcc and em++ on the PATH, and makes $wasm_zstd/libzstd.a.
need_emscripten() {
  need_packages xz-utils
  need_conda "$wasm_tools/emscripten" emscripten=4.0.9 clang=21.1.8 lld=21.1.8
  PATH=$wasm_tools/emscripten/bin:$PATH
  if command -v ccache >/dev/null; then export EM_COMPILER_WRAPPER=ccache; fi
  [[ -d $wasm_zstd ]] || unpack_zstd
  [[ -f $wasm_zstd/libzstd.a ]] || compile_zstd
}
