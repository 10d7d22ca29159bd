"""Advances and kerning of a font file, in em, and the characters that the table holds."""

import unicodedata
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Characters whose pairs are kerned. They come first in the table.
KERNED = [chr(code) for code in range(0x20, 0x7F)] + list("‘’“”…")

RANGES = [
    (0x00A1, 0x017F),  # Latin-1 and Latin Extended-A
    (0x0384, 0x03CE),  # Greek
    (0x0400, 0x045F),  # Cyrillic
    (0x2002, 0x203A),  # spaces and punctuation
    (0x20A9, 0x20BF),  # currency
    (0x2190, 0x2195),  # arrows
]
EXTRAS = "ƏəƒʻʼҐґҒғҚқҢңҮүҰұҲҳҺһӘәӨө℃℉№™−∞≈≤≥○●✓✗"

# No-break and typographic forms that are as wide as a plain character.
LOOKALIKES = {"\u00a0": " ", "\u2010": "-", "\u2011": "-"}


def base(character: str) -> str:
    """The character that lends its width: `e` for `é`, so that NFC and NFD agree."""
    return LOOKALIKES.get(character) or unicodedata.normalize("NFD", character)[0]


class Typeface:
    """One font file, shaped with ligatures and contextual alternates off."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise SystemExit(f"{path}: no such font; check the folder")
        face = hb.Face(path.read_bytes())
        self.font = hb.Font(face)
        self.em: int = face.upem

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def advance(self, character: str) -> float:
        glyph = self.font.get_nominal_glyph(ord(character))
        return float(self.font.get_glyph_h_advance(glyph)) / self.em

    def kerning(self, left: str, right: str) -> float:
        if left not in KERNED or right not in KERNED:
            return 0.0
        return self._shaped(left + right, True) - self._shaped(left + right, False)

    def _shaped(self, text: str, kern: bool) -> float:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, {"calt": False, "liga": False, "kern": kern})
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions)) / self.em


def repertoire(typefaces: list[Typeface]) -> list[str]:
    """The characters that get a row of their own."""
    listed = [chr(code) for low, high in RANGES for code in range(low, high + 1)]
    return KERNED + [
        character
        for character in sorted(listed + list(EXTRAS))
        if character not in KERNED
        and base(character) == character
        and all(typeface.has(character) for typeface in typefaces)
        and unicodedata.category(character) not in ("Cf", "Zl", "Zp")
    ]
