"""Time Taffy on trees that give the same frames as five of the workloads.

Only the native layout call is timed, with no rounding and no measure function.
"""

import math
from collections.abc import Callable
from typing import Any

from stretchable import Style, taffylib  # type: ignore[import-untyped]
from stretchable import style as css
from timing import Clock, Figures, System, fastest

BLOCK = {"display": css.Display.BLOCK}
ABSOLUTE = BLOCK | {"position": css.Position.ABSOLUTE}
AUTO = css.AUTO


def draw(index: int, salt: int, low: int, high: int) -> int:
    """The same number as `draw` in Workloads.swift."""
    seeded = (index * 2_654_435_761 + salt * 40503) % 2**32
    mixed = (seeded ^ (seeded >> 15)) * 2_246_822_519 % 2**32
    return low + (mixed >> 8) % (high - low + 1)


class Tree:
    """Nodes in the order of our views. A wrapper is a node that we have no view for."""

    def __init__(self) -> None:
        self.taffy = taffylib.init()
        taffylib.disable_rounding(self.taffy)
        self.parents: dict[int, int | None] = {}
        self.wrappers: set[int] = set()

    def add(self, parent: int | None, **style: Any) -> int:
        node: int = taffylib.node_create(self.taffy, Style(**style).to_dict())
        if parent is not None:
            taffylib.node_add_child(self.taffy, parent, node)
        self.parents[node] = parent
        return node

    def solve(self) -> float:
        for node in self.parents:
            taffylib.node_mark_dirty(self.taffy, node)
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


def measure(workload: str, system: System, views: int) -> Figures:
    if workload not in TREES:
        return {}
    tree = Tree()
    TREES[workload](tree, views, (system.values[2], system.values[3]))
    solve = fastest(tree.solve)
    return {"solve": solve, "difference": system.difference(tree.values())}
