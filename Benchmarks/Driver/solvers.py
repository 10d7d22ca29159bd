"""Measure one hierarchy with the reduced strategy, the direct one and Kiwi."""

import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

Figures = dict[str, Any]


def ours(runner: Path, words: list[str], cap: float | None) -> Figures:
    """The runner's figures, or `{"capped": True}` if it was stopped."""
    try:
        done = subprocess.run(
            [runner, *words], capture_output=True, text=True, timeout=cap, check=False
        )
    except subprocess.TimeoutExpired:
        return {"capped": True}
    if done.returncode != 0:
        sys.exit(f"{' '.join(words[:3])}: {done.stderr.strip() or done.returncode}")
    figures: Figures = json.loads(done.stdout)
    return figures


def kiwi(rows: Path, cap: float) -> Figures:
    """Kiwi's figures. The cap starts once its objects are made, and anew for the resize."""
    figures: Figures = {}
    script = Path(__file__).with_name("kiwi.py")
    with subprocess.Popen(
        [sys.executable, script, rows], stdout=subprocess.PIPE, text=True
    ) as process:
        timer = threading.Timer(cap, process.kill)
        for line in process.stdout or []:
            figures |= json.loads(line)
            timer.cancel()
            timer = threading.Timer(cap, process.kill)
            timer.start()
        timer.cancel()
    if "solve" in figures:
        return figures
    return {"solve": cap * 1000, "capped": True} if process.returncode < 0 else {}


def measure(
    runner: Path, source: str, size: int, rivals: set[str], cap: float
) -> Figures:
    """One row of the results. `difference` is a rival's largest distance from our answer, in points."""
    row: Figures = {"workload": source, "size": size}
    with tempfile.TemporaryDirectory() as folder:
        rows, direct_rows = Path(folder, "reduced.json"), Path(folder, "direct.json")
        words = [source, str(size)]
        row["reduced"] = ours(
            runner, ["reduced", *words] + ([str(rows)] if rivals else []), 10 * cap
        )
        if row["reduced"].get("capped"):
            return row
        if "direct" in rivals:
            row["direct"] = ours(runner, ["direct", *words, str(direct_rows)], cap)
            if not row["direct"].get("capped"):
                answers = [
                    json.loads(p.read_text())["values"] for p in (rows, direct_rows)
                ]
                row["direct"]["difference"] = max(abs(a - b) for a, b in zip(*answers))
        if "kiwi" in rivals:
            row["kiwi"] = kiwi(rows, cap)
    return row
