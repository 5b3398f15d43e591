"""The sizes and colours of a page."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QWidget

from rulespal_desktop.rulebook.document import NoteKind


@dataclass(frozen=True)
class Tint:
    """A card's ground, and the colour of its label and edge."""

    ground: str
    label: str


@dataclass(frozen=True)
class Inks:
    """Each of `text`, `quiet`, `link` and a tint's label reaches 4.5:1 on every ground that it meets."""

    text: str
    quiet: str
    link: str
    rule: str
    plain: Tint
    note: Tint
    important: Tint
    tip: Tint
    match: str
    current_match: str
    on_match: str = "#1d1a10"

    def tint(self, kind: NoteKind) -> Tint:
        return {"note": self.note, "important": self.important, "tip": self.tip}.get(kind, self.plain)


@dataclass(frozen=True)
class PageStyle:
    inks: Inks
    size: int  # Of the running text, in pixels. Every other length is a multiple of it.
    picture_width: int
    pixel_ratio: float
    on_paper: bool = False

    def em(self, multiple: float = 1) -> int:
        return round(self.size * multiple)


def text_size(widget: QWidget, zoom: float) -> int:
    """A book's running text is larger than the controls around it, and grows with them."""
    return round(widget.fontInfo().pixelSize() * 1.3 * zoom)


def inks_of(palette: QPalette) -> Inks:
    """The app's own colours, and tints that suit a light or a dark ground."""
    text, quiet, link, rule = (
        brush.color().name()
        for brush in (palette.text(), palette.placeholderText(), palette.link(), palette.mid())
    )
    if palette.base().color().lightness() < 128:
        tints = Tint("#273348", quiet), Tint("#183a40", "#8fe3d6"), Tint("#40282c", "#ffb4a2")
        return Inks(text, quiet, link, rule, *tints, Tint("#37331f", "#f2d47e"), "#d9c56b", "#ffa94d")
    tints = Tint("#f5efe1", quiet), Tint("#e4f3ef", "#0d5c57"), Tint("#fce9e0", "#9c2f14")
    return Inks(text, quiet, link, rule, *tints, Tint("#fbf2cf", "#6e5200"), "#ffec8f", "#ffb347")


def paper_inks() -> Inks:
    palette = QPalette(QColor("white"))
    for role, colour in (
        (QPalette.ColorRole.Base, "white"),
        (QPalette.ColorRole.Text, "black"),
        (QPalette.ColorRole.Link, "black"),
        (QPalette.ColorRole.PlaceholderText, "#4a4a4a"),
        (QPalette.ColorRole.Mid, "#9a9a9a"),
    ):
        palette.setColor(role, QColor(colour))
    return inks_of(palette)
