"""What the rivals share: the rows that the runner wrote, and the clock."""

import json
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Figures = dict[str, Any]
REQUIRED = 1000


@dataclass(frozen=True)
class Row:
    """`sum(coefficient * variable) relation constant`, where the relation is -1, 0 or 1."""

    priority: float
    relation: int
    constant: float
    terms: list[tuple[int, float]]


@dataclass(frozen=True)
class System:
    """A layout's rows and our answer. View v has the values 4v to 4v + 3: x, y, width and height."""

    rows: list[Row]
    values: list[float]
    views: int

    @staticmethod
    def read(path: Path) -> "System":
        stored = json.loads(path.read_text())
        rows = [
            Row(row[0], row[1], row[2], list(zip(row[3::2], row[4::2])))
            for row in stored["rows"]
        ]
        return System(rows, stored["values"], stored["views"])

    def difference(self, values: list[float]) -> float:
        """The largest distance of another answer from ours, in points."""
        return max(abs(ours - theirs) for ours, theirs in zip(self.values, values))


class Clock:
    """Milliseconds since its creation, measured as in Timing.swift."""

    def __init__(self) -> None:
        self.processor, self.wall = time.thread_time(), time.perf_counter()

    def read(self) -> float:
        wall = time.perf_counter() - self.wall
        return (wall if wall < 0.01 else time.thread_time() - self.processor) * 1000


def draw(index: int, salt: int, low: int, high: int) -> int:
    """The same number as `draw` in Workloads.swift."""
    seeded = (index * 2_654_435_761 + salt * 40503) % 2**32
    mixed = (seeded ^ (seeded >> 15)) * 2_246_822_519 % 2**32
    return low + (mixed >> 8) % (high - low + 1)


def fastest(run: Callable[[], float]) -> float:
    """The least of the milliseconds that `run` reports, repeated for 0.15 s."""
    clock, best = Clock(), run()
    while clock.read() < 150:
        best = min(best, run())
    return best


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """Ends the process if the block takes more processor time. No exception can leave a rival's native loop."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def apart(work: Callable[[], Figures], capped: Figures) -> Figures:
    """What `work` returns in a process of its own, or `capped` if `limited` ended that process."""
    receiver, sender = multiprocessing.Pipe()
    forking = multiprocessing.get_context("fork")
    child = forking.Process(target=lambda: sender.send(work()))
    child.start()
    child.join()
    if child.exitcode == -signal.SIGPROF:
        return capped
    if child.exitcode != 0:
        sys.exit(f"A rival ended with status {child.exitcode}.")
    figures: Figures = receiver.recv()
    return figures
