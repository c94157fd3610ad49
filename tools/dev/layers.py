"""Fails on an include or an import that goes against the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from os.path import normpath
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A folder may use only itself and those before it.
LAYERS = [ROOT / top / name for top, names in (
    ("probe/src", "system game format reader spot search values engine play api"),
    ("gen", "system plan write solve run"),
    ("tools", "drawing cli tbverify tbgen tbgen-mpi tbprobe tbplay dev")) for name in names.split()]
SCRIPTS = [ROOT / "probe/js/src", ROOT / "tools/web/src"]
PACKAGE = ROOT / "tools/python/crossdot"
# tbverify's worth is that it shares no solver with what it checks.
SOLVERS = [ROOT / name for name in ("gen/plan", "gen/solve", "probe/src/spot", "probe/src/search")]


def layer_of(path: Path) -> int:
    for index, folder in enumerate(LAYERS):
        if path.is_relative_to(folder):
            return index
    sys.exit(f"{path} is in no layer: add its folder to {Path(__file__).name}")


def includes(path: Path) -> Iterator[Path]:
    for name in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE):
        yield next(top / name for top in (ROOT / "probe/src", ROOT / "gen", ROOT / "tools")
                   if (top / name).exists())


def imports(path: Path) -> Iterator[Path]:
    for name in re.findall(r"from '(\.[^']*?)(?:\.js)?'", path.read_text()):
        yield Path(normpath(path.parent / f"{name}.ts"))


def python_imports(path: Path) -> Iterator[Path]:
    for name in re.findall(r"^ *from \.(\w+) import", path.read_text(), re.MULTILINE):
        yield path.parent / f"{name}.py"


def reached(path: Path, uses: dict[Path, set[Path]]) -> set[Path]:
    """What it includes, also through other headers."""
    found: set[Path] = set()
    new = uses[path]
    while new:
        found |= new
        new = {used for header in new for used in uses[header]} - found
    return found


def main() -> None:
    sources = [path for top in ("probe/src", "gen", "tools") for path in (ROOT / top).rglob("*")
               if path.suffix in (".h", ".cpp")
               and not {"include", "web"} & set(path.relative_to(ROOT).parts)]
    uses = {path: set(includes(path)) - {path} for path in sources}
    faults = [f"{path} must not include {used}" for path in sources for used in uses[path]
              if layer_of(used) > layer_of(path)]
    faults += [f"{path} must not reach {used}" for path in sources if path.parent.name == "tbverify"
               for used in reached(path, uses) if any(map(used.is_relative_to, SOLVERS))]
    uses |= {path: set(imports(path)) for top in SCRIPTS for path in top.rglob("*.ts")}
    uses |= {path: set(python_imports(path)) for path in PACKAGE.glob("_*.py")}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as circle:
        faults.append("a circle: " + " <- ".join(map(str, circle.args[1])))
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
