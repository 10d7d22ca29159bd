"""San Francisco's widths as corrections to Inter's, fitted to measured labels."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

# isort: split
from typeface import Typeface, base, repertoire

# For each weight: Inter's cut, and a coordinate on which regular is 0 and bold is 1.
WEIGHTS = {
    "ultraLight": ("Thin", -1.0),
    "thin": ("ExtraLight", -0.8),
    "light": ("Light", -0.4),
    "regular": ("Regular", 0.0),
    "medium": ("Medium", 0.37),
    "semibold": ("SemiBold", 0.63),
    "bold": ("Bold", 1.0),
    "heavy": ("ExtraBold", 1.5),
    "black": ("Black", 2.0),
}

# SF Pro's tracking in points by size, from Apple's Human Interface Guidelines, Typography.
TRACKING = """
 6:.24  7:.23  8:.21  9:.17 10:.12 11:.06 12:0 13:-.08 14:-.15 15:-.23 16:-.31 17:-.43
18:-.44 19:-.45 20:-.45 21:-.36 22:-.26 23:-.10 24:.07 25:.15 26:.22 27:.29 28:.38 29:.40
30:.40 31:.39 32:.41 33:.40 34:.40 35:.38 36:.37 37:.36 38:.37 39:.38 40:.37 41:.36 42:.37
43:.38 44:.37 45:.35 46:.36 47:.37 48:.35 49:.33 50:.34 51:.35 52:.33 53:.31 54:.32 56:.30
58:.28 60:.26 62:.24 64:.22 66:.19 68:.17 70:.14 72:.14 76:.07 80:0
"""
POINTS = [[float(part) for part in entry.split(":")] for entry in TRACKING.split()]
KNOTS = [17, 20, 22, 24, 28, 34, 80]
LINE_HEIGHT = 2444 / 2048

# A correction is named by its term and the standard deviation of its zero-mean prior.
Terms = dict[tuple[str, float], float]
KERNING = ("kerning", 0.3)


@dataclass(frozen=True)
class Label:
    """A label on one line and the frame that Interface Builder stored for it."""

    text: str
    size: float
    weight: str
    scale: float
    width: float
    height: float
    repository: str

    def pixels(self, length: float) -> float:
        return math.ceil(length * self.scale - 1e-6) / self.scale

    @property
    def step(self) -> float:
        """The unit to which the stored width was rounded up: a pixel or a point."""
        line = self.pixels(LINE_HEIGHT * self.size)
        in_pixels = line % 1 != 0 and abs(self.height - line) < 0.01
        return 1 / self.scale if self.width % 1 != 0 or in_pixels else 1.0


def published_tracking(size: float) -> float:
    ems = [round(points / at * 2048) / 2048 for at, points in POINTS]
    return float(np.interp(size, [at for at, _ in POINTS], ems))


def tracking_terms(size: float) -> Terms:
    return {
        (f"size {knot}", 0.004): float(
            np.interp(size, KNOTS, [float(other == knot) for other in KNOTS])
        )
        for knot in KNOTS[1:]
    }


def correction(terms: Terms, fitted: Terms) -> float:
    return sum(value * fitted.get(term, 0.0) for term, value in terms.items())


class Model:
    """Expresses a width as Inter's plus a weighted sum of corrections."""

    def __init__(self, folder: Path) -> None:
        cuts = {weight: cut for weight, (cut, _) in WEIGHTS.items()}
        self.text = {w: Typeface(folder / f"Inter-{c}.otf") for w, c in cuts.items()}
        self.display = {
            w: Typeface(folder / f"InterDisplay-{c}.otf") for w, c in cuts.items()
        }
        self.characters = repertoire([*self.text.values(), *self.display.values()])

    def advance(self, character: str, weight: str, u: float) -> tuple[float, Terms]:
        """In em. `u` is 0 for the Text design and 1 for the Display design."""
        x = WEIGHTS[weight][1]
        inter = self.text[weight].advance(character)
        spread = 0.025 if character.isalpha() else 0.05
        return inter, {
            ("scale", 0.02): inter,
            ("offset", 0.02): 1.0,
            ("scale by weight", 0.03): x * inter,
            ("offset by weight", 0.02): x,
            (f"scale of {weight}", 0.004): inter,
            ("display scale", 0.05): u * inter,
            ("display offset", 0.1): u,
            ("display offset by weight", 0.01): u * x,
            ("display cut", 0.5): u * (self.display[weight].advance(character) - inter),
            (f"'{character}'", spread): 1.0,
            (f"'{character}' by weight", 0.5 * spread): x,
            (f"'{character}' in display", 0.7 * spread): u,
        }

    def width(self, label: Label) -> tuple[float, Terms]:
        """In points."""
        characters = [base(character) for character in label.text]
        u = min(max((label.size - 17) / 11, 0.0), 1.0)
        kerning = sum(self.text[label.weight].kerning(*p) for p in pairwise(characters))
        start = kerning + len(characters) * published_tracking(label.size)
        total: Terms = defaultdict(float, {KERNING: kerning})
        tracking = tracking_terms(label.size)
        for character in characters:
            advance, terms = self.advance(character, label.weight, u)
            start += advance
            for term, value in (terms | tracking).items():
                total[term] += value
        return start * label.size, {t: v * label.size for t, v in total.items()}

    def error(self, label: Label, fitted: Terms) -> float:
        start, terms = self.width(label)
        return abs(label.pixels(start + correction(terms, fitted)) - label.width)

    def fit(self, labels: list[Label]) -> Terms:
        """Ridge regression with Cauchy weights, because a few stored frames are stale."""
        rows = [self.width(label) for label in labels]
        names = sorted({term for _, terms in rows for term in terms})
        priors = np.array([prior for _, prior in names])
        steps = np.array([label.step for label in labels])
        noise = np.array([len(it.text) * (0.004 * it.size) ** 2 for it in labels])
        deviations = np.sqrt(steps**2 / 12 + noise)
        gaps = np.array([it.width - start for it, (start, _) in zip(labels, rows)])
        targets = (gaps - steps / 2) / deviations
        design = np.array(
            [[terms.get(name, 0.0) for name in names] for _, terms in rows]
        )
        design = design * priors / deviations[:, None]
        weights = np.ones(len(labels))
        solution = np.zeros(len(names))
        for index in range(25):
            weighted = design.T * weights
            normal = weighted @ design + np.eye(len(names))
            solution = np.linalg.solve(normal, weighted @ targets)
            residuals = targets - design @ solution
            weights = 1 / (1 + (residuals / max(2.4, 30 * 0.7**index)) ** 2)
        return {name: float(value) for name, value in zip(names, solution * priors)}
