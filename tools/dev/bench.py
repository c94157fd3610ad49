"""Runs the sides of each comparison in turn, and prints medians and median ratios."""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from programs import BIN, ROOT, run, summary

Figures = dict[str, float]

ESTIMATED_JOBS = (
    "6x5", "8x4", "6x5 --memory 20M", "7x4 --level 12", "6x4 --level 19", "8x4 --game cram",
    "30x1 --game kayles", "6x6", "7x5 --memory 256M", "6x5 --game juvavum", "14x2 --game juvavum",
    "14x2 --game nim", "8x4 --game nim", "5x5 --solver plain", "6x4 --game cram --solver plain",
    "24x1 --game kayles --solver plain", "11x2 --game juvavum --solver plain",
    "11x2 --game nim --solver plain", "16x1 --game nim --solver plain", "5x4 --game mnk --k 4",
    "6x3 --game mnk --k 3")


class Bench:
    def __init__(self, folder: Path, runs: int) -> None:
        self.folder = folder
        self.runs = runs

    def figures(self, command: str) -> Figures:
        """Those of crossdot-measure, or of any other whole process."""
        if command.startswith("crossdot-measure"):
            start = time.perf_counter()
            lines = run(command, self.folder).splitlines()
            return {"seconds": time.perf_counter() - start,
                    **{name: float(value) for name, value in map(str.split, lines)}}
        table = self.folder / "t.cdtb"
        writes = "tbgen" in command
        if writes:
            table.unlink(missing_ok=True)
            os.sync()
        start = time.perf_counter()
        output = run(f"time -f %M -o peak {command}" + " -o t.cdtb" * writes, self.folder)
        figures = {"seconds": time.perf_counter() - start,
                   "MiB": int((self.folder / "peak").read_text()) / 1024,
                   "MB": table.stat().st_size / 1e6}
        if writes:
            figures["losses"] = int(summary(output)["lost positions"].replace(",", ""))
        return figures

    def decoded_bytes(self) -> int:
        """Of the table that tbgen wrote last."""
        return int(self.figures("crossdot-measure table t.cdtb")["decoded_bytes"])

    def in_turn(self, *commands: str) -> list[list[Figures]]:
        """Each command's runs. A first round that warms the machine is left out."""
        rounds = [[self.figures(command) for command in commands] for _ in range(self.runs + 1)]
        return [list(runs) for runs in zip(*rounds[1:])]


def middle(runs: list[Figures], name: str = "seconds") -> float:
    return median(figures[name] for figures in runs)


def show(label: str, runs: list[Figures]) -> None:
    text = f"{middle(runs):.4g} s"
    if "MiB" in runs[0]:
        text += f", peak {max(figures['MiB'] for figures in runs):.0f} MiB"
    if "MB" in runs[0] and "losses" in runs[0]:
        text += f", {middle(runs, 'MB'):.4g} MB"
    if "losses" in runs[0]:
        text += f", {middle(runs, 'losses'):,.0f} lost"
    print(f"  {label:46} {text}", flush=True)


def show_ratio(label: str, top: list[Figures], bottom: list[Figures],
               names: tuple[str, str] = ("seconds", "seconds")) -> None:
    ratio = median(a[names[0]] / b[names[1]] for a, b in zip(top, bottom))
    print(f"  {label:46} {ratio:.3g}", flush=True)


def compare(bench: Bench, label: str, top: str, bottom: str) -> None:
    first, second = bench.in_turn(top, bottom)
    show(top.replace("crossdot-measure ", ""), first)
    show(bottom.replace("crossdot-measure ", ""), second)
    show_ratio(label, first, second)


def solvers(bench: Bench) -> None:
    compare(bench, "plain over fast", "tbgen 5x5 --solver plain", "tbgen 5x5")
    compare(bench, "Cram over Crossing-dot", "tbgen 6x6 --game cram", "tbgen 6x6")
    compare(bench, "tbgen over minimax", "tbgen 4x4 --game mnk --k 4",
            "crossdot-measure minimax 4x4 --game mnk --k 4")
    show("tbgen 5x4 --game mnk --k 4", bench.in_turn("tbgen 5x4 --game mnk --k 4")[0])


def machine(bench: Bench) -> None:
    solve, bandwidth = bench.in_turn("crossdot-measure solve 6x6", "crossdot-measure bandwidth")
    show("6x6, solve alone", solve)
    read, speed = middle(solve, "successor_bytes"), middle(bandwidth, "bytes_per_second")
    print(f"  successor blocks: {read / 1e9:.1f} GB; memory reads {speed / 1e9:.1f} GB/s; "
          f"the solve takes {middle(solve) / (read / speed):.2f} times that quotient")
    for board in ("5x5", "6x6"):
        runs = bench.in_turn(f"crossdot-measure sync {board} sync.cdtb")[0]
        show_ratio(f"{board}, share of the final sync", runs, runs, ("sync_seconds", "seconds"))


def kernels(bench: Bench) -> None:
    widths = bench.figures("crossdot-measure kernels")
    del widths["seconds"]
    names = sorted(widths, key=lambda name: -widths[name])
    results = bench.in_turn(*(f"crossdot-measure solve 6x6 --kernel {name}" for name in names))
    for name, runs in zip(names, results):
        show(f"6x6, solve alone, {name}", runs)
        show_ratio(f"{name} over {names[0]}", runs, results[0])


def threads(bench: Bench) -> None:
    count = 2
    while count <= (os.cpu_count() or 1):
        for command in ("crossdot-measure solve 6x6", "tbgen 6x6"):
            compare(bench, f"speed-up with {count} threads", f"{command} --threads 1",
                    f"{command} --threads {count}")
        count *= 2


def busy(bench: Bench) -> None:
    """A run of many short loops, where threads that wait for each other would lose most."""
    command = "tbgen 6x5 --memory 24M --threads "
    compare(bench, "idle, 2 threads over 1", command + "2", command + "1")
    count = 4 * len(os.sched_getaffinity(0))
    spinners = [subprocess.Popen(["sha256sum", "/dev/zero"]) for _ in range(count)]
    try:
        compare(bench, f"beside {count} busy processes, 2 threads over 1", command + "2",
                command + "1")
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def processor_seconds() -> float:
    """Of all the programs that have been run so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def estimates(bench: Bench) -> None:
    """The time that --dry-run gives, over the processor's time in one run, on one thread."""
    ratios = []
    for job in ESTIMATED_JOBS:
        command = f"tbgen {job} --threads 1 -o t.cdtb"
        said = [summary(run(f"{command} --dry-run", bench.folder))["time"].split()
                for _ in range(bench.runs)]
        estimate = median(float(words[1]) * {"ms": 1e-3, "s": 1, "min": 60}[words[2]]
                          for words in said)
        start = processor_seconds()
        run(command, bench.folder)
        took = processor_seconds() - start
        ratios.append(estimate / took)
        print(f"  {job:46} {estimate:.3g} s over {took:.3g} s: {ratios[-1]:.2f}", flush=True)
    print(f"  {'estimated over measured, least and most':46} {min(ratios):.2f}, {max(ratios):.2f}")


def probes(bench: Bench) -> None:
    for board in ("5x5", "6x6"):
        bench.figures(f"tbgen {board}")
        plain_bytes = 2 ** 25 // 8 if board == "5x5" else bench.decoded_bytes()
        runs = bench.in_turn(f"crossdot-measure probes t.cdtb {plain_bytes}")[0]
        print(f"  {board}, ns a probe:", ", ".join(
            f"{name} {middle(runs, name):.0f}"
            for name in ("plain", "preloaded", "cached", "block", "uncached")))
        show_ratio("preloaded over a plain bit array", runs, runs, ("preloaded", "plain"))
        show_ratio("uncached over reading and decoding a block", runs, runs, ("uncached", "block"))
        for mode in ("preloaded", "cached", "uncached"):
            show_ratio(f"speed-up with 2 threads, {mode}", runs, runs, (mode, f"{mode}_two"))
    show("tbprobe, one 6x6 position", bench.in_turn("tbprobe --table t.cdtb 0x5a5a5a5a5")[0])


def shards(bench: Bench) -> None:
    compare(bench, "sharded over in memory", "tbgen 7x5 --memory 256M", "tbgen 7x5")
    if not (shutil.which("mpirun") and (BIN / "tbgen-mpi").exists()):
        print("  no MPI, so ranks are not measured")
        return
    mpirun = "mpirun --allow-run-as-root" if os.geteuid() == 0 else "mpirun"
    compare(bench, "speed-up with 2 ranks",
            *(f"{mpirun} -n {ranks} tbgen-mpi 7x5 --threads 1" for ranks in (1, 2)))


def growth(bench: Bench) -> None:
    import matplotlib.pyplot as plt  # slow to load, and needed here alone

    boards = {"4x4": 16, "5x4": 20, "6x4": 24, "5x5": 25, "tri7": 28, "7x4": 28, "6x5": 30,
              "8x4": 32, "11x3": 33, "17x2": 34, "7x5": 35, "tri8": 36, "9x4": 36, "12x3": 36,
              "18x2": 36, "6x6": 36}
    points = []
    for board, cells in boards.items():
        runs = bench.in_turn(f"tbgen {board}")[0]
        show(f"tbgen {board}", runs)
        points.append((cells, middle(runs), middle(runs, "MB"),
                       1e12 * middle(runs) / (8 * bench.decoded_bytes())))
    figure, panels = plt.subplots(1, 3, figsize=(11, 3.4), layout="tight")
    titles = ("Time (s)", "Size (MB)", "Time per stored position (ps)")
    for column, (panel, title) in enumerate(zip(panels, titles), start=1):
        panel.semilogy([point[0] for point in points], [point[column] for point in points], "o")
        panel.set(title=title, xlabel="cells", xticks=range(16, 37, 4))
        panel.grid(alpha=0.3)
    figure.savefig(ROOT / "docs" / "growth.png", dpi=90)


def level19(bench: Bench) -> None:
    show("tbgen 6x6 --level 19, one run", [bench.figures("tbgen 6x6 --level 19")])


SECTIONS: dict[str, Callable[[Bench], None]] = {
    section.__name__: section
    for section in (solvers, machine, kernels, threads, busy, estimates, probes, shards, growth,
                    level19)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION",
                        help=f"any of {', '.join(SECTIONS)}. The default is all but growth, which "
                             "redraws docs/growth.png, and level19, which takes minutes")
    parser.add_argument("--runs", type=int, default=5, help="runs of each side (default: 5)")
    arguments = parser.parse_args()
    names = arguments.sections or list(SECTIONS)[:-2]
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if shutil.disk_usage(ROOT / "build").free < 2e9:
        sys.exit("the benchmark needs 2 GB of free disk")
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
        for name in names:
            print(name, flush=True)
            SECTIONS[name](Bench(Path(folder), arguments.runs))


if __name__ == "__main__":
    main()
