"""What the tests of the Python package share."""
import subprocess
import sys
from pathlib import Path

import pytest

import crossdot

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def table():
    with crossdot.shipped("4x4") as opened:
        yield opened


def python(*arguments, typed="", cwd=None):
    """The output of another interpreter, which must succeed."""
    return subprocess.run([sys.executable, *arguments], input=typed, text=True, check=True,
                          stdout=subprocess.PIPE, cwd=cwd, timeout=300).stdout
