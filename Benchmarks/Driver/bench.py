"""Run the benchmarks, and write results.json, tables.md and chart.svg. `make bench` builds what this needs."""

import argparse
import json
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path

import chart
import commands
import solvers
import tables
from timing import Figures

WORKLOADS = [
    "independent",
    "chain",
    "nested",
    "grid",
    "feed",
    "squeeze",
    "tangle",
    "stacks",
]
SIZES = [12, 100, 1_000, 10_000, 100_000, 1_000_000]
COMMAND_SIZES = [10_000, 100_000]
# The first is the yardstick for the others.
HARD_CASES = [
    ("feed", 10_000),
    ("tangle", 10_000),
    ("roomy", 10_000),
    ("centered", 10_000),
    ("uneven", 10_000),
    ("overfull", 1_000),
    ("crowded", 1_000),
]


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--workloads",
        nargs="+",
        choices=WORKLOADS,
        metavar="NAME",
        help=", ".join(WORKLOADS),
    )
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, metavar="VIEWS")
    parser.add_argument(
        "--file",
        action="append",
        default=[],
        help="a scene file, storyboard or xib of your own",
    )
    parser.add_argument(
        "--cap",
        type=float,
        default=10,
        help="the seconds that HiGHS gets, and Kiwi for each order of rows (default 10)",
    )
    parser.add_argument(
        "--rivals-up-to",
        type=int,
        default=1_000,
        metavar="VIEWS",
        help="also the most for edits (default 1000)",
    )
    parser.add_argument(
        "--no-commands",
        action="store_true",
        help="leave out the runs of the whole command",
    )
    parser.add_argument(
        "--products",
        type=Path,
        default=Path(".build/release"),
        help="where the programs are",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(".build/benchmarks"),
        help="default .build/benchmarks",
    )
    return parser.parse_args()


def machine() -> Figures:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [
        line.partition(":")[2].strip()
        for line in lines
        if line.startswith("model name")
    ]
    return {
        "processor": models[0] if models else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
    } | {name: version(name) for name in ("kiwisolver", "highspy", "stretchable")}


def measure_solvers(
    given: argparse.Namespace, sources: list[tuple[str, list[int]]]
) -> list[Figures]:
    runner, rows = given.products / "pantograph-bench", []
    for source, sizes in sources:
        for size in sorted(sizes):
            print(f"Solving {source}, {size:,} views", file=sys.stderr)
            rows.append(
                solvers.measure(
                    runner, source, size, size <= given.rivals_up_to, given.cap
                )
            )
            if rows[-1]["reduced"].get("capped"):
                break
    return rows


def measure_commands(given: argparse.Namespace, workloads: list[str]) -> Figures:
    tool, runner = given.products / "pantograph", given.products / "pantograph-bench"
    print("Running the whole command", file=sys.stderr)
    return {
        "commands": [
            commands.measure(tool, runner, workload, size)
            for workload in workloads
            for size in sorted(set(COMMAND_SIZES) & set(given.sizes))
            if workload != "tangle"
        ],
        "hard": [commands.measure_check(tool, runner, *case) for case in HARD_CASES],
        "cores": commands.parallel(tool, runner),
    }


def main() -> int:
    given = options()
    workloads = given.workloads or ([] if given.file else WORKLOADS)
    sources = [(name, given.sizes) for name in workloads] + [
        (path, [SIZES[0]]) for path in given.file
    ]
    rows = measure_solvers(given, sources)
    results = {"format": 1, "machine": machine(), "cap": given.cap, "solvers": rows}
    text = tables.of_solvers(rows)
    if workloads and not given.no_commands:
        results |= measure_commands(given, workloads)
        text += tables.of_commands(results)
    given.output.mkdir(parents=True, exist_ok=True)
    (given.output / "results.json").write_text(json.dumps(results, indent=1) + "\n")
    (given.output / "tables.md").write_text(text)
    (given.output / "chart.svg").write_text(chart.draw(rows))
    print(f"{text}Wrote results.json, tables.md and chart.svg in {given.output}.")
    # A rival may rightly differ, as Kiwi does where it sums weights. Our two strategies never may.
    return int(any("direct" in tables.disagreements(row) for row in rows))


if __name__ == "__main__":
    sys.exit(main())
