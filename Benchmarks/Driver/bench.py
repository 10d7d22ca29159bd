"""Run the benchmarks, and write results.json and chart.svg. `make bench` builds what this needs."""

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
from solvers import Figures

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
SIZES = [100, 1_000, 10_000, 100_000, 1_000_000]
COMMAND_SIZES = [10_000, 100_000]
# Frames that differ by less than this many points agree.
AGREEMENT = 1e-3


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
        default=20,
        help="the seconds that a rival gets (default 20)",
    )
    parser.add_argument(
        "--rivals-up-to",
        type=int,
        default=10_000,
        metavar="VIEWS",
        help="default 10000",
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
        "kiwisolver": version("kiwisolver"),
    }


def milliseconds(figures: Figures, key: str = "solve") -> str:
    if figures.get("capped"):
        return "capped" if key == "solve" else "-"
    return (
        "-"
        if key not in figures
        else f"{figures[key]:.3f}"
        if figures[key] < 10
        else f"{figures[key]:.1f}"
    )


def line(cells: list[str]) -> None:
    print(
        f"{cells[0][-12:]:<12}" + "".join(f"{cell:>10}" for cell in cells[1:]),
        flush=True,
    )


def show(row: Figures) -> None:
    ours, direct, kiwi = (row.get(key, {}) for key in ("reduced", "direct", "kiwi"))
    ratio = f"{kiwi['solve'] / ours['solve']:.1f}" if "solve" in kiwi else "-"
    differing = [
        key
        for key in ("direct", "kiwi")
        if row.get(key, {}).get("difference", 0) > AGREEMENT
    ]
    compared = "difference" in direct or "difference" in kiwi
    line(
        [row["workload"], str(ours.get("views", row["size"]))]
        + [milliseconds(ours, key) for key in ("solve", "glpk", "resize")]
        + [f"{ours.get('megabytes', 0):.0f}", milliseconds(direct), milliseconds(kiwi)]
        + [milliseconds(kiwi, "resize"), (">" if kiwi.get("capped") else "") + ratio]
        + [
            f" not {' or '.join(differing)}"
            if differing
            else "agree"
            if compared
            else "-"
        ]
    )


def measure_solvers(
    given: argparse.Namespace, sources: list[tuple[str, list[int]]]
) -> list[Figures]:
    print("Times are in milliseconds; 'ratio' is Kiwi's time over ours.")
    line(
        [
            "workload",
            "views",
            "solve",
            "in GLPK",
            "resize",
            "peak MB",
            "direct",
            "Kiwi",
            "resize",
            "ratio",
            "frames",
        ]
    )
    rows = []
    for source, sizes in sources:
        rivals = {"direct", "kiwi"}
        for size in sorted(sizes):
            entering = rivals if size <= given.rivals_up_to else set()
            row = solvers.measure(
                given.products / "pantograph-bench", source, size, entering, given.cap
            )
            rows.append(row)
            show(row)
            if row["reduced"].get("capped"):
                break
            if row.get("direct", {}).get("capped"):
                rivals.discard("direct")
    return rows


def measure_commands(given: argparse.Namespace, workloads: list[str]) -> Figures:
    tool, runner = given.products / "pantograph", given.products / "pantograph-bench"
    print(f"\nThe whole command; 'planted' is check with {commands.PLANTED} conflicts.")
    line(
        [
            "workload",
            "views",
            "solve",
            "peak MB",
            "check",
            "peak MB",
            "planted",
            "peak MB",
        ]
    )
    rows = []
    # Checking tangle on a screen with room to spare leaves one coupled program, and takes minutes.
    for workload in (name for name in workloads if name != "tangle"):
        for size in sorted(set(COMMAND_SIZES) & set(given.sizes)):
            row = commands.measure(tool, runner, workload, size)
            rows.append(row)
            runs = [row[key] for key in ("solve", "check", "planted")]
            line(
                [workload, str(size)]
                + [
                    f"{run[key]:.0f}"
                    for run in runs
                    for key in ("milliseconds", "megabytes")
                ]
            )
    cores = commands.parallel(tool, runner)
    one, two = cores["one"]["milliseconds"], cores["two"]["milliseconds"]
    output = "identical" if cores["identical"] else "DIFFERENT"
    print(
        f"check of many files: {one:.0f} on one core, {two:.0f} on two ({one / two:.2f} times), {output} output"
    )
    return {"commands": rows, "cores": cores}


def main() -> int:
    given = options()
    workloads = given.workloads or ([] if given.file else WORKLOADS)
    sources = [(name, given.sizes) for name in workloads] + [
        (path, [SIZES[0]]) for path in given.file
    ]
    rows = measure_solvers(given, sources)
    results = {"format": 1, "machine": machine(), "cap": given.cap, "solvers": rows}
    if workloads and not given.no_commands:
        results |= measure_commands(given, workloads)
    given.output.mkdir(parents=True, exist_ok=True)
    (given.output / "results.json").write_text(json.dumps(results, indent=1) + "\n")
    (given.output / "chart.svg").write_text(chart.draw(rows))
    print(f"\nWrote results.json and chart.svg in {given.output}.")
    # Kiwi sums weights, so it may rightly differ; our two strategies never may.
    return int(
        any(row.get("direct", {}).get("difference", 0) > AGREEMENT for row in rows)
    )


if __name__ == "__main__":
    sys.exit(main())
