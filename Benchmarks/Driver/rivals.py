"""Print the rivals' figures as JSON. Usage: rivals.py WORKLOAD VIEWS CAP ROWS-FILE"""

import json
import sys
from pathlib import Path

import highs
import kiwi
import taffy
from timing import System, apart

# Taffy recurses over the tree, and a deeper one overflows the stack.
DEEPEST = 2_000


def main() -> None:
    workload, views, cap = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
    system = System.read(Path(sys.argv[4]))
    figures = {
        "kiwi": kiwi.measure(system, cap),
        "highs": apart(lambda: highs.measure(system, cap), {}),
    }
    if workload != "nested" or views <= DEEPEST:
        figures["taffy"] = taffy.measure(workload, system, views)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
