"""Checks the manual: check.py links, or check.py examples BUILD_FOLDER.

A `console` block shows commands and what they print on a terminal, where a line of `...` stands for
any lines. A `sh` block must succeed. A `c` or `cpp` block is compiled and run, and prints what its
"prints" comments say. A block after `<!-- not run -->` installs something or takes long.
tests/python runs the blocks of Python.
"""
import os
import pty
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md")), ROOT / "probe/js/README.md"]
BLOCK = re.compile(r"(<!-- not run -->\n)?```(\w*)\n(.*?)```", re.S)
PRELUDE = {"c": "#include <crossdot/generate.h>\n#include <stdio.h>\n",
           "cpp": "#include <crossdot/generate.hpp>\n#include <iostream>\n"}


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", prose(page), re.M)}


def link_faults(page):
    if indented := re.search(r"\n\n    \S.*", prose(page)):
        yield f"an example that is not fenced is not run: {indented[0].strip()}"
    for link in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"dead link: {link}"


def on_a_terminal(command, folder):
    reader, writer = pty.openpty()
    process = subprocess.Popen(["bash", "-c", command], cwd=folder, stdin=subprocess.DEVNULL,
                               stdout=writer, stderr=subprocess.DEVNULL)
    os.close(writer)
    printed = b""
    with suppress(OSError):  # which is how a terminal says that its program has ended
        while piece := os.read(reader, 4096):
            printed += piece
    os.close(reader)
    process.wait()
    return re.sub(r" *\r\n", "\n", printed.decode())


def console_faults(code, folder):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
        pattern = "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line + "\n")
                          for line in shown.splitlines())
        if not re.fullmatch(pattern, printed := on_a_terminal(command, folder)):
            yield f"{command} printed:\n{printed}"


def script_faults(script, folder, expected=None):
    done = subprocess.run(["bash", "-ec", script], cwd=folder, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, check=False)
    if done.returncode != 0 or expected not in (None, done.stdout.splitlines()):
        yield f"{script} exited with {done.returncode}:\n{done.stdout}{done.stderr}"


def program_faults(language, code, folder, build):
    includes = "".join(re.findall(r"^#include.*\n", code, re.M))
    body = re.sub(r"^#include.*\n", "", code, flags=re.M)
    source = folder / f"example.{language}"
    source.write_text(PRELUDE[language] + includes
                      + (body if "main(" in body else f"int main(void) {{\n{body}}}\n"))
    compiler = "cc -std=c99" if language == "c" else "c++ -std=c++17"
    yield from script_faults(
        f"{compiler} -Wall -Werror {source.name} -I '{ROOT}/probe/include' -I '{ROOT}/gen/include' "
        f"-L '{build}/gen' -Wl,-rpath,'{build}/gen' -lcrossdot_generate && ./a.out",
        folder, re.findall(r"prints (.*?)(?: \*/)?$", code, re.M))


def example_faults(page, build):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").symlink_to(ROOT / "data")
        for skipped, language, code in BLOCK.findall(page.read_text("utf-8")):
            if language == "console" and not skipped:
                yield from console_faults(code, folder)
            elif language == "sh" and not skipped:
                yield from script_faults(code, folder)
            elif language in PRELUDE and not skipped:
                yield from program_faults(language, code, folder, build)


if sys.argv[1] == "examples":
    built = Path(sys.argv[2]).resolve()
    os.environ.pop("CROSSDOT_PATH", None)
    os.environ.update(PATH=f"{built}/bin:{os.environ['PATH']}", LC_ALL="C.UTF-8", NO_COLOR="1")
    faults = [(page, fault) for page in PAGES for fault in example_faults(page, built)]
else:
    faults = [(page, fault) for page in PAGES for fault in link_faults(page)]
sys.exit("\n".join(f"{page.relative_to(ROOT)}: {fault}" for page, fault in faults) or 0)
