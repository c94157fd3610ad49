"""Runs clang-tidy on the named files, but not on one that has passed just as it is now.

A pass is kept under a hash of all that decides it: the linter's version and settings, the compile
command, and the text of the file and of every header that it includes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "crossdot" / "tidy"
TIDY = ["clang-tidy-14", "-p", "build", "--quiet", "--extra-arg=-Wno-unknown-warning-option"]


@cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def output(command: list[str], folder: Path) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def pass_file(source: Path, entry: dict[str, str]) -> Path:
    folder, command = Path(entry["directory"]), shlex.split(entry["command"])
    flags = command[:command.index("-o")]
    rule = output([*flags, "-M", "-MT", "inputs", str(source)], folder)
    inputs = shlex.split(rule.replace("\\\n", " "))[1:]
    facts = [*TIDY, *flags, *inputs, *(digest(folder / name) for name in inputs),
             output([*TIDY, "--version"], ROOT).split("Host CPU")[0],
             output([*TIDY, "--dump-config", str(source)], ROOT)]
    text = "\0".join(facts).replace(str(ROOT), "")
    return PASSES / hashlib.sha256(text.encode()).hexdigest()


def passes(source: Path, entry: dict[str, str] | None) -> bool:
    """For a file that is not in the build, clang-tidy borrows flags, and nothing is kept."""
    kept = pass_file(source, entry) if entry else None
    if kept and kept.exists():
        return True
    done = subprocess.run([*TIDY, str(source)], cwd=ROOT, capture_output=True, text=True,
                          check=False)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    elif kept:
        kept.touch()
    return done.returncode == 0


def main() -> None:
    PASSES.mkdir(parents=True, exist_ok=True)
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    entries = {Path(entry["file"]).resolve(): entry for entry in commands}
    sources = [Path(name).resolve() for name in sys.argv[1:]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: passes(source, entries.get(source)), sources))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
