"""A drawing built from pieces of paper, each inked, shaded below and moonlit above.

Elements of class "tone" carry only light and colour. The ink-saving print leaves them out.
"""

from .palette import BLUSH, CREAM, INK, PLUM, WHITE, mix
from .shapes import Shape, joined, number, oval

Patch = tuple[Shape, str]

_INK_WIDTH = 2.2
_EDGE_WIDTH = 5.6


class Cutout:
    """Drawn on a field of about 100 by 100; `svg` centres it and adds the pale cut edge."""

    def __init__(self) -> None:
        self._elements: list[str] = []
        self._outlines: list[Shape] = []

    def piece(self, shape: Shape, colour: str, *patches: Patch, ink: float = _INK_WIDTH) -> None:
        """Lay down a piece of paper. Patches of other colours are trimmed to it."""
        left, top, right, bottom = shape.bounds
        depth = min(5.5, 0.14 * min(right - left, bottom - top))
        self.flat(shape, colour)
        for patch, patch_colour in patches:
            self.flat(patch & shape, patch_colour)
        if depth > 1:
            self.tone(shape - shape.moved(-depth * 0.8, -depth), mix(PLUM, INK, 0.2), 0.27)
            self.tone(shape - shape.moved(depth * 0.45, depth * 0.62), WHITE, 0.36)
        self.line(shape.data, width=ink)
        self._outlines.append(shape)

    def flat(self, shape: Shape, colour: str = INK) -> None:
        if data := shape.data:
            self._elements.append(f'<path d="{data}" fill="{colour}"/>')

    def tone(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        if data := shape.data:
            self._elements.append(f'<path class="tone" d="{data}" fill="{colour}" fill-opacity="{opacity}"/>')

    def line(self, data: str, colour: str = INK, width: float = 1.8) -> None:
        self._elements.append(f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"/>')

    def eye(self, x: float, y: float, r: float = 3.2) -> None:
        """A button eye."""
        self.flat(oval(x, y, r, r * 1.15))
        self.flat(oval(x - r * 0.3, y - r * 0.4, r * 0.38), WHITE)

    def wide_eye(self, x: float, y: float, r: float, glance: float = 0, white: str = WHITE) -> None:
        self.flat(oval(x, y, r, r * 1.08), white)
        self.line(oval(x, y, r, r * 1.08).data)
        self.eye(x + glance * r * 0.36, y + r * 0.08, r * 0.55)

    def cheeks(self, y: float, *xs: float, r: float = 4) -> None:
        for x in xs:
            self.tone(oval(x, y, r, r * 0.7), BLUSH, 0.8)

    def add(self, other: "Cutout", x: float, y: float, size: float, turn: float = 0) -> None:
        """Glue on another cut-out, centred on a point, its longer side `size` long."""
        (cx, cy), scale = other.silhouette.centre, size / other._span()
        self._elements.append(other._placed(x, y, size, turn, flip=False, content="".join(other._elements)))
        self._outlines.append(other.silhouette.moved(x - cx, y - cy).scaled(scale, x, y).turned(turn, x, y))

    @property
    def silhouette(self) -> Shape:
        if len(self._outlines) > 1:
            self._outlines = [joined(self._outlines)]
        return self._outlines[0]

    def height_at(self, size: float) -> float:
        _, top, _, bottom = self.silhouette.bounds
        return (bottom - top) * size / self._span()

    def puppet(
        self, x: float, y: float, size: float, turn: float = 0, flip: bool = False, *, edged: bool = True
    ) -> str:
        """The cut-out as an SVG group centred on a point. In a scene it has no pale edge."""
        if not edged:
            return self._placed(x, y, size, turn, flip, "\n".join(self._elements))
        edge = (
            f'<path class="tone" d="{self.silhouette.data}" fill="none" '
            f'stroke="{CREAM}" stroke-width="{_EDGE_WIDTH}"/>'
        )
        return self._placed(x, y, size, turn, flip, "\n".join([edge, *self._elements]))

    def svg(self) -> str:
        span = self._span()
        return document(100, 100, self.puppet(50, 50, 99 * span / (span + _EDGE_WIDTH)))

    def sheet(self, width: float, height: float) -> str:
        """The drawing just as it lies, for things that fill their picture."""
        return document(width, height, "\n".join(self._elements))

    def _span(self) -> float:
        left, top, right, bottom = self.silhouette.bounds
        return max(right - left, bottom - top)

    def _placed(self, x: float, y: float, size: float, turn: float, flip: bool, content: str) -> str:
        (cx, cy), scale = self.silhouette.centre, size / self._span()
        transform = (
            f"translate({number(x)} {number(y)}) rotate({number(turn)}) "
            f"scale({-scale if flip else scale:.3f} {scale:.3f}) translate({number(-cx)} {number(-cy)})"
        )
        return f'<g transform="{transform}">\n{content}\n</g>'


def document(width: float, height: float, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n{content}\n</g>\n</svg>\n'
    )
