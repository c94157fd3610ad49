# shellcheck shell=bash
# What the scripts in tools/ share. Source it; it moves to the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Where ccache is installed, all builds share what it keeps, also those of other checkouts.
if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros

# Installs those of the named Debian packages that are missing, and says so first.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. Needed, by Debian's names: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# What the tools need to build, and any more that are named.
# shellcheck disable=SC2120
need_build_packages() {
  need_packages g++ make ninja-build cmake libzstd-dev libhwy-dev libboost-program-options-dev \
    nlohmann-json3-dev libxxhash-dev libssl-dev "$@"
}

# need_conda FOLDER [OPTION...] PACKAGE...: makes that environment from conda-forge, unless it is there.
need_conda() {
  local folder=$1
  shift
  [[ -f $folder/.made && $(<"$folder/.made") == "$*" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: $*" >&2
    exit 1
  fi
  echo "Installing with micromamba into $folder: $*" >&2
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@" >&2
  echo "$*" >"$folder/.made"
}

# Installs the programs in $python_tools. Debian 12 has neither ruff nor scikit-build-core.
python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/crossdot/python/bin
need_python_tools() {
  local packages=('pip>=23.1' numpy pytest tqdm ruff mypy 'scikit-build-core>=0.11')
  if command -v micromamba >/dev/null; then
    need_conda "${python_tools%/bin}" python=3.11 "${packages[@]}"
  else
    need_packages python3-venv
    [[ -x $python_tools/pip ]] || /usr/bin/python3 -m venv "${python_tools%/bin}"
    "$python_tools/pip" install --quiet "${packages[@]}"
  fi
}

# build FOLDER [TARGET...] [-DOPTION...]: configures and builds, by default everything.
build() {
  local folder=$1 word options=() targets=()
  shift
  for word; do
    if [[ $word == -* ]]; then options+=("$word"); else targets+=(--target "$word"); fi
  done
  # Ninja keeps all cores busy from one library to the next. A folder keeps the tool that it has.
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  cmake -S . -B "$folder" --log-level=WARNING "${options[@]}" >&2
  cmake --build "$folder" --parallel "$(nproc)" "${targets[@]}" >&2
}
