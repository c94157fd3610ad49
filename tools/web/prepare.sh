# shellcheck shell=bash
# What the web page's checks need: the tools, Node.js and the npm packages. Source it.
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

for tool in tbgen tbprobe tbplay; do
  if [[ ! -x build/bin/$tool ]]; then
    echo "build/bin/$tool is missing. Build the project first, or run tools/test." >&2
    exit 1
  fi
done

# A Node.js from elsewhere is left alone: Debian's npm would bring a second one.
if ! command -v node >/dev/null; then
  need_packages nodejs npm
elif ! command -v npm >/dev/null; then
  need_packages npm
fi
IFS=. read -r major minor _ < <(node -p process.versions.node)
if ((major < 18 || (major == 18 && minor < 18))); then
  echo "The web page needs Node.js 18.18 or later, and this is $(node --version)." >&2
  exit 1
fi

for folder in probe/js tools/web; do npm --prefix $folder ci --no-audit --no-fund; done
