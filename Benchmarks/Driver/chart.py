"""Draw the results as log-log charts, one for each workload, in one SVG."""

import math
from html import escape

from timing import Figures

WIDTH, HEIGHT, COLUMNS = 250, 215, 4
LEFT, RIGHT, TOP, BOTTOM = 50, 22, 26, 30
SERIES = {
    "reduced": ("Pantograph", "#1558d6"),
    "direct": ("Direct", "#7a7f8a"),
    "kiwi": ("Kiwi", "#d1410c"),
    "highs": ("HiGHS", "#9a3fc4"),
    "taffy": ("Taffy", "#14854a"),
}
# Powers of ten, in milliseconds.
TIMES = {-2: "10 µs", 0: "1 ms", 2: "0.1 s", 4: "10 s"}
FASTEST, SLOWEST = -3, 4.5


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def count(power: int) -> str:
    return f"{10 ** (power % 3)}{('', 'k', 'M')[min(2, power // 3)]}"


def panel(name: str, rows: list[Figures], low: int, high: int) -> list[str]:
    def x(power: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * (power - low) / (high - low)

    def y(power: float) -> float:
        share = (min(max(power, FASTEST), SLOWEST) - FASTEST) / (SLOWEST - FASTEST)
        return HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * share

    parts = [text(LEFT, 16, name[-28:], 'font-weight="bold" font-size="13"')]
    for power, label in TIMES.items():
        parts.append(
            f'<path d="M{LEFT} {y(power):.1f}H{x(high):.1f}" stroke="#e2e4e9"/>'
        )
        parts.append(text(LEFT - 8, y(power) + 4, label, 'text-anchor="end"'))
    for power in range(low, high + 1):
        parts.append(
            f'<path d="M{x(power):.1f} {TOP}V{HEIGHT - BOTTOM}" stroke="#e2e4e9"/>'
        )
        parts.append(text(x(power), HEIGHT - 14, count(power), 'text-anchor="middle"'))
    for key, (_, color) in reversed(SERIES.items()):
        points = [
            (
                x(math.log10(row["reduced"]["views"])),
                y(math.log10(row[key]["solve"])),
                row[key],
            )
            for row in rows
            if "solve" in row.get(key, {})
        ]
        path = " ".join(f"{px:.1f},{py:.1f}" for px, py, _ in points)
        parts.append(
            f'<polyline points="{path}" fill="none" stroke="{color}" stroke-width="2"/>'
        )
        for px, py, figures in points:
            fill = "#fff" if figures.get("capped") else color
            parts.append(
                f'<circle cx="{px:.1f}" cy="{py:.1f}" r="3" fill="{fill}" stroke="{color}"/>'
            )
    return parts


def draw(rows: list[Figures]) -> str:
    names = list(dict.fromkeys(row["workload"] for row in rows))
    powers = [math.log10(row["reduced"].get("views", row["size"])) for row in rows]
    low = math.floor(min(powers) + 0.05)
    high = max(low + 1, math.ceil(max(powers) - 0.05))
    width, height = WIDTH * COLUMNS, 34 + HEIGHT * math.ceil(len(names) / COLUMNS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        + 'font-family="sans-serif" font-size="11" fill="#22252b">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        text(
            LEFT,
            20,
            "CPU time to frames, by number of views. A hollow point was stopped at the cap.",
        ),
    ]
    for index, (label, color) in enumerate(SERIES.values()):
        parts.append(
            text(
                560 + (0, 110, 190, 260, 340)[index],
                20,
                f"● {label}",
                f'fill="{color}" font-size="13"',
            )
        )
    for index, name in enumerate(names):
        place = f"{WIDTH * (index % COLUMNS)} {34 + HEIGHT * (index // COLUMNS)}"
        own = [row for row in rows if row["workload"] == name]
        parts += [
            f'<g transform="translate({place})">',
            *panel(name, own, low, high),
            "</g>",
        ]
    return "\n".join([*parts, "</svg>", ""])
