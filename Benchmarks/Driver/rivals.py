"""Print the rivals' figures as JSON. Usage: rivals.py WORKLOAD CAP ROWS-FILE"""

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
    workload, cap = sys.argv[1], float(sys.argv[2])
    system = System.read(Path(sys.argv[3]))
    figures = {
        "kiwi": kiwi.measure(system, cap),
        "highs": apart(lambda: highs.measure(system, cap), {}),
    }
    if workload != "nested" or system.views <= DEEPEST:
        figures["taffy"] = taffy.measure(workload, system)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
