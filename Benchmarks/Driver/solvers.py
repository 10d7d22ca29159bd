"""Measure one hierarchy with our two strategies, and with each rival."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Figures, System

RIVALS = ["direct", "kiwi", "highs", "taffy"]


def figures(words: list[str | Path], limit: float | None = None) -> Figures:
    """What a program prints, or `{"capped": True}` if it was stopped after `limit` seconds."""
    try:
        done = subprocess.run(
            words, capture_output=True, text=True, timeout=limit, check=False
        )
    except subprocess.TimeoutExpired:
        return {"capped": True}
    if done.returncode != 0:
        sys.exit(
            f"{' '.join(map(str, words))}: {done.stderr.strip() or done.returncode}"
        )
    printed: Figures = json.loads(done.stdout)
    return printed


def measure(
    runner: Path, source: str, size: int, has_rivals: bool, cap: float
) -> Figures:
    """One row of the results. `difference` is a rival's largest distance from our answer, in points."""
    row: Figures = {"workload": source, "size": size}
    words = [source, str(size)]
    with tempfile.TemporaryDirectory() as folder:
        rows, direct_rows = Path(folder, "reduced.json"), Path(folder, "direct.json")
        row["reduced"] = figures(
            [runner, "reduced", *words, *[rows] * has_rivals], 30 * cap
        )
        if row["reduced"].get("capped") or not has_rivals:
            return row
        row["edits"] = figures([runner, "edits", *words], 30 * cap)
        row["direct"] = figures([runner, "direct", *words, direct_rows], 6 * cap)
        # In a process of their own, or their memory would count as that of the commands that follow.
        row |= figures(
            [
                sys.executable,
                Path(__file__).with_name("rivals.py"),
                source,
                str(cap),
                rows,
            ]
        )
        if not row["direct"].get("capped"):
            row["direct"]["difference"] = System.read(rows).difference(
                System.read(direct_rows).values
            )
    return row
