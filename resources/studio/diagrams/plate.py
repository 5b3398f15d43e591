"""A sheet to draw a diagram on. It has a pale ground of its own, for dark screens and for paper alike."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from ..output import ART

WIDTH = 640
INK = "#241a3d"
CREAM = "#fffaf0"

Point = tuple[float, float]


def placed(picture: Path, x: float, y: float, width: float, turn: float = 0) -> str:
    source = picture.with_suffix(".svg").read_text("utf-8")
    parts = re.search(r'(?s)<svg([^>]*?) viewBox="([^"]+)"([^>]*)>(.*)</svg>', source)
    assert parts, picture
    left, top, w, h = map(float, parts[2].split())
    centred = f"scale({width / w:.4g}) translate({-left - w / 2:g} {-top - h / 2:g})"
    style = re.sub(r' xmlns\S*="[^"]*"', "", parts[1] + parts[3])
    transform = f"translate({x:.1f} {y:.1f}) rotate({turn:g}) {centred}"
    return f'<g transform="{transform}">\n<g{style}>{parts[4].strip()}</g>\n</g>'


class Plate:
    def __init__(self, game: str, height: int, ground: str, edge: str) -> None:
        self._game = game
        self._height = height
        self._edge = edge
        self._parts: list[str] = []
        self.rect(1, 1, WIDTH - 2, height - 2, ground, edge, radius=14)

    def svg(self) -> str:
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {self._height}" '
            'stroke-linecap="round" stroke-linejoin="round">'
        )
        return "\n".join([opening, *self._parts, "</svg>\n"])

    @contextmanager
    def moved(self, transform: str) -> Iterator[None]:
        self._parts.append(f'<g transform="{transform}">')
        yield
        self._parts.append("</g>")

    def path(
        self, steps: str, fill: str = "none", stroke: str = "none", width: float = 2, more: str = ""
    ) -> None:
        style = f'fill="{fill}" fill-rule="evenodd" stroke="{stroke}" stroke-width="{width:g}" {more}'
        self._parts.append(f'<path d="{steps}" {style.strip()}/>')

    def rect(
        self, x: float, y: float, w: float, h: float, fill: str, stroke: str = "none", radius: float = 0
    ) -> None:
        place = f'x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{radius:g}"'
        self._parts.append(f'<rect {place} fill="{fill}" stroke="{stroke}" stroke-width="2"/>')

    def disc(self, x: float, y: float, radius: float, fill: str, stroke: str = "none") -> None:
        place = f'cx="{x:g}" cy="{y:g}" r="{radius:g}"'
        self._parts.append(f'<circle {place} fill="{fill}" stroke="{stroke}" stroke-width="2"/>')

    def panel(self, x: float, y: float, w: float, h: float) -> None:
        self.rect(x, y, w, h, CREAM, self._edge, radius=10)

    def art(self, name: str, x: float, y: float, width: float, turn: float = 0) -> None:
        """One of the game's pictures, around that centre."""
        self._parts.append(placed(ART / self._game / name, x, y, width, turn))

    def badge(self, sign: str, x: float, y: float) -> None:
        """A digit or letter that the caption explains."""
        font = TTFont(ART.parent / "fonts" / "AveriaSerifLibre-Bold.ttf")
        glyphs = font.getGlyphSet()
        glyph, pen = glyphs[font.getBestCmap()[ord(sign)]], SVGPathPen(glyphs)
        glyph.draw(pen)
        scale = 25 / font["head"].unitsPerEm
        self.disc(x, y, 17, INK, CREAM)
        with self.moved(
            f"translate({x - glyph.width * scale / 2:.1f} {y + 8}) scale({scale:.5f} {-scale:.5f})"
        ):
            self.path(pen.getCommands(), CREAM)

    def arrow(self, start: Point, end: Point, bend: float = 0) -> None:
        """`bend` pushes the middle to the left of the way, in the plate's units."""
        (x0, y0), (x1, y1) = start, end
        length = math.hypot(x1 - x0, y1 - y0)
        cx = (x0 + x1) / 2 + bend * (y1 - y0) / length
        cy = (y0 + y1) / 2 - bend * (x1 - x0) / length
        heading = math.atan2(y1 - cy, x1 - cx)
        (ax, ay), (bx, by) = (
            (x1 - 12 * math.cos(heading + a), y1 - 12 * math.sin(heading + a)) for a in (0.6, -0.6)
        )
        steps = f"M{x0:g} {y0:g}Q{cx:.1f} {cy:.1f} {x1:g} {y1:g}"
        steps += f"M{ax:.1f} {ay:.1f}L{x1:g} {y1:g}L{bx:.1f} {by:.1f}"
        self.path(steps, stroke=CREAM, width=8)
        self.path(steps, stroke=INK, width=4)

    def pointer(self, sign: str, at: Point, to: Point) -> None:
        for colour, width in ((CREAM, 5), (INK, 2)):
            self.path(f"M{at[0]:g} {at[1]:g}L{to[0]:.1f} {to[1]:.1f}", stroke=colour, width=width)
        self.badge(sign, *at)
