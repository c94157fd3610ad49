"""Runs the built programs, for the benchmark and the table of results."""

import os
import re
import resource
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"


def run(command: str, folder: Path, stdin: str = "") -> str:
    """Returns a command's output, or ends the script with its error."""
    environment = dict(os.environ, PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}")
    done = subprocess.run(shlex.split(command), cwd=folder, env=environment, input=stdin,
                          capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"'{command}' failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def summary(output: str) -> dict[str, str]:
    """The fields of tbgen's summary."""
    return dict(re.findall(r"^(\S.*?)  +(.*)$", output, re.MULTILINE))


def processor_seconds() -> float:
    """Of all the programs that have been run so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
