"""Time Taffy on trees that give the same frames as five of the workloads.

Only the native layout call is timed, with rounding and no measure function.
"""

import math
from collections.abc import Callable
from typing import Any

from stretchable import Style, taffylib  # type: ignore[import-untyped]
from stretchable import style as css
from timing import Clock, Figures, System, draw, fastest

BLOCK = {"display": css.Display.BLOCK}
ABSOLUTE = BLOCK | {"position": css.Position.ABSOLUTE}
AUTO = css.AUTO
# As in ScreenMeasurement.swift.
CHANGES = [
    (40, 88),
    (-15, -32),
    (24, 52),
    (-70, -76),
    (12, 30),
    (-30, -64),
    (50, 112),
    (3, 8),
]


class Tree:
    """Nodes in the order of our views. A wrapper is a node that we have no view for."""

    def __init__(self) -> None:
        self.taffy = taffylib.init()
        self.root_style: dict[str, Any] = {}
        self.parents: dict[int, int | None] = {}
        self.wrappers: set[int] = set()

    def add(self, parent: int | None, **style: Any) -> int:
        node: int = taffylib.node_create(self.taffy, Style(**style).to_dict())
        if parent is None:
            self.root_style = style
        else:
            taffylib.node_add_child(self.taffy, parent, node)
        self.parents[node] = parent
        return node

    def solve(self) -> float:
        for node in self.parents:
            taffylib.node_mark_dirty(self.taffy, node)
        return self.compute()

    def resize(self) -> float:
        """The milliseconds for a new screen. Only the root is marked, so Taffy keeps what it can."""
        root, (width, height) = next(iter(self.parents)), self.root_style["size"]
        times = []
        for wider, higher in [(0, 0), *CHANGES]:
            style = self.root_style | {"size": (width + wider, height + higher)}
            taffylib.node_set_style(self.taffy, root, Style(**style).to_dict())
            times.append(self.compute())
        return sum(times[1:]) / len(CHANGES)

    def compute(self) -> float:
        root, points = next(iter(self.parents)), {"dim": 1, "value": 1e6}
        space = {"width": points, "height": points}
        clock = Clock()
        taffylib.node_compute_layout(self.taffy, root, space)
        return clock.read()

    def frame(self, node: int) -> list[float]:
        box, parent = taffylib.PyLayout(), self.parents[node]
        taffylib.node_get_layout(self.taffy, node, box)
        x, y = self.frame(parent)[:2] if parent and parent in self.wrappers else (0, 0)
        return [x + box.x, y + box.y, box.width, box.height]

    def values(self) -> list[float]:
        views = (node for node in self.parents if node not in self.wrappers)
        return [number for node in views for number in self.frame(node)]


def independent(tree: Tree, views: int, size: tuple[float, float]) -> None:
    root = tree.add(None, size=size, **BLOCK)
    for n in range(views - 1):
        inset = (draw(n, 3, 0, 799), draw(n, 2, 0, 99), AUTO, draw(n, 1, 0, 99))
        tree.add(root, inset=inset, size=(AUTO, draw(n, 4, 20, 44)), **ABSOLUTE)


def chain(tree: Tree, views: int, size: tuple[float, float]) -> None:
    root = tree.add(None, size=size, padding=(8, 16, 0, 16), **BLOCK)
    for _ in range(views - 1):
        tree.add(root, size=(AUTO, 44), margin=(0, 0, 8, 0), **BLOCK)


def nested(tree: Tree, views: int, size: tuple[float, float]) -> None:
    outer = tree.add(None, size=size, **BLOCK)
    for _ in range(views - 1):
        outer = tree.add(outer, inset=1, **ABSOLUTE)


def grid(tree: Tree, views: int, size: tuple[float, float]) -> None:
    tracks = [f"minmax(0px, {1 + n % 3 / 2}fr)" for n in range(math.isqrt(views))]
    template = {"grid_template_columns": tracks, "grid_template_rows": tracks}
    root = tree.add(None, size=size, gap=1, display=css.Display.GRID, **template)
    for _ in range(views - 1):
        tree.add(root, **BLOCK)


def feed(tree: Tree, views: int, size: tuple[float, float]) -> None:
    content = tree.add(tree.add(None, size=size, **BLOCK), **BLOCK)
    for n in range((views - 2) // 5):
        edges = {"padding": (12, 16, 12, 76), "margin": (min(n, 1), 0, 0, 0)}
        cell = tree.add(content, min_size=(AUTO, 72), **edges, **BLOCK)
        tree.add(cell, inset=(12, AUTO, AUTO, 16), size=(48, 48), **ABSOLUTE)
        apart, middle = css.JustifyContent.SPACE_BETWEEN, css.AlignItems.CENTER
        head = tree.add(cell, gap=8, justify_content=apart, align_items=middle)
        tree.wrappers.add(head)
        tree.add(head, size=(draw(n, 1, 80, 640) / 2, 20), min_size=0)
        tree.add(head, size=(draw(n, 2, 40, 140) / 2, 16), min_size=0, flex_shrink=0)
        body = (draw(n, 3, 200, 800) / 2, 18 * draw(n, 4, 1, 6))
        limit = (100 * css.PCT, AUTO)
        tree.add(cell, size=body, max_size=limit, margin=(4, 0, 0, 0), **BLOCK)


TREES: dict[str, Callable[[Tree, int, tuple[float, float]], None]] = {
    build.__name__: build for build in (independent, chain, nested, grid, feed)
}


def measure(workload: str, system: System) -> Figures:
    if workload not in TREES:
        return {}
    tree = Tree()
    TREES[workload](tree, system.views, (system.values[2], system.values[3]))
    taffylib.disable_rounding(tree.taffy)
    tree.solve()
    difference = system.difference(tree.values())
    taffylib.enable_rounding(tree.taffy)
    solve, screen = fastest(tree.solve), fastest(tree.resize)
    return {"solve": solve, "screen": screen, "difference": difference}
