"""Measure the whole `pantograph` command: file to JSON, `check`, and `check` on several cores."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import Figures

PLANTED = 100
CHECK = ["--scale", "uniform", "--format", "json", "--no-config"]
ON_ONE_SCREEN = [*CHECK, "--device", "canvas", "--factor", "0.9"]


def timed(words: list[str | Path], cores: set[int] | None = None) -> Figures:
    """The least processor time of up to three runs, with its peak memory and a digest of its output."""
    runs: list[Figures] = []
    allowed = os.sched_getaffinity(0)
    while len(runs) < 3 and sum(run["milliseconds"] for run in runs) < 3_000:
        with tempfile.TemporaryFile() as output:
            os.sched_setaffinity(0, cores or allowed)
            start = time.perf_counter()
            process = subprocess.Popen(words, stdout=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            os.sched_setaffinity(0, allowed)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in (0, 1):
                sys.exit(f"{words} ended with status {process.returncode}")
            output.seek(0)
            digest, conflicts = hashlib.sha256(), 0
            for line in output:
                digest.update(line)
                conflicts += b'"kind": "conflict"' in line
        runs.append(
            {
                "milliseconds": (usage.ru_utime + usage.ru_stime) * 1000,
                "wall": seconds * 1000,
                "megabytes": usage.ru_maxrss / 1024,
                "conflicts": conflicts,
                "digest": digest.hexdigest(),
            }
        )
    return min(runs, key=lambda run: float(run["milliseconds"]))


def write_scene(runner: Path, workload: str, size: int, path: Path) -> None:
    with path.open("w") as file:
        subprocess.run([runner, "scene", workload, str(size)], stdout=file, check=True)


def plant_conflicts(source: Path, target: Path) -> None:
    """Copy a scene, and ask evenly spaced views to be both over 30 and under 10 high."""
    scene = json.loads(source.read_text())
    views = scene["views"]
    for view in views[-1 : 0 : -max(1, (len(views) - 1) // PLANTED)][:PLANTED]:
        scene["constraints"] += [
            f"{view['id']}.height >= 30",
            f"{view['id']}.height <= 10",
        ]
    target.write_text(json.dumps(scene))


def measure(tool: Path, runner: Path, workload: str, size: int) -> Figures:
    """`solve`, and `check` on one screen at a factor of 0.9, without and with planted conflicts."""
    with tempfile.TemporaryDirectory() as folder:
        plain, planted = Path(folder, "plain.json"), Path(folder, "planted.json")
        write_scene(runner, workload, size, plain)
        row = {
            "workload": workload,
            "size": size,
            "solve": timed([tool, "solve", plain, "--format", "json", "--no-config"]),
            "check": timed([tool, "check", plain, *ON_ONE_SCREEN]),
        }
        # In a child process, or this one's memory would count as the command's.
        subprocess.run([sys.executable, __file__, plain, planted], check=True)
        return row | {"planted": timed([tool, "check", planted, *ON_ONE_SCREEN])}


def measure_check(tool: Path, runner: Path, workload: str, size: int) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, "scene.json")
        write_scene(runner, workload, size, scene)
        check = timed([tool, "check", scene, *ON_ONE_SCREEN])
    return {"workload": workload, "size": size, "check": check}


def parallel(tool: Path, runner: Path) -> Figures:
    """`check` of 200 files of up to 240 views on every phone, on one core and on two."""
    cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(200):
            workload = ("feed", "stacks")[number % 2]
            write_scene(runner, workload, 40 + number, Path(folder, f"{number}.json"))
        words: list[str | Path] = [tool, "check", folder, *CHECK]
        one, two = (timed(words, set(cores[:count])) for count in (1, 2))
    if one["digest"] != two["digest"]:
        sys.exit("check printed other findings on two cores than on one")
    return {"one": one, "two": two}


if __name__ == "__main__":
    plant_conflicts(Path(sys.argv[1]), Path(sys.argv[2]))
