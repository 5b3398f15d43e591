"""The pieces that a conversation is shown with."""

from html import escape
from itertools import groupby

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from rulespal_desktop.rulebook.chat.answer import Passage
from rulespal_desktop.rulebook.document import CELL_SEPARATOR, Section
from rulespal_desktop.ui.kit.controls import Button, Emphasis, draw_glyph, em
from rulespal_desktop.ui.typeset.style import Inks

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class Bubble(QWidget):
    def __init__(self, ground: str, edge: str) -> None:
        super().__init__()
        self._ground, self._edge = QColor(ground), QColor(edge)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._edge)
            painter.setBrush(self._ground)
            radius = em(self, 0.7)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class Chip(Button):
    """A button whose caption wraps: a question to ask, or the way to a section."""

    def __init__(self, name: str, text: str, glyph: str, emphasis: Emphasis = "plain") -> None:
        super().__init__(name, "", emphasis)
        self.caption = text
        self._sign = glyph
        self.set_caption(text)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.caption) + em(self, 3.2), em(self, 2))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 6), em(self, 2))

    def heightForWidth(self, width: int) -> int:
        room = self._text_room(QRect(0, 0, width, 0))
        return self.fontMetrics().boundingRect(room, _WRAPPED, self.caption).height() + em(self, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw_ground(painter)
            ink, side = self.palette().link().color(), em(self, 1.1)
            draw_glyph(
                painter, self._sign, QRect(em(self, 0.6), (self.height() - side) // 2, side, side), ink
            )
            painter.setPen(ink)
            painter.drawText(self._text_room(self.rect()), _WRAPPED, self.caption)

    def _text_room(self, rect: QRect) -> QRect:
        return rect.adjusted(em(self, 2.1), 0, -em(self, 0.6), 0)


def rich_label(markup: str) -> QLabel:
    """Only for markup that this module has made."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setWordWrap(True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setText(markup)
    return label


def coloured(text: str, colour: str, *, bold: bool = False) -> str:
    return f'<span style="color: {colour}; font-weight: {700 if bold else 400}">{escape(text)}</span>'


def quotation(passage: Passage, section: Section | None, inks: Inks) -> str:
    """The passage with its lists and tables. The answering sentence is bold as well as tinted."""
    kinds = {line.start - passage.start: line.kind for line in section.lines} if section else {}
    first, last = passage.sentence

    def marked(text: str, at: int) -> str:
        start, end = max(0, first - at), max(0, last - at)
        style = f"background-color: {inks.match}; color: {inks.on_match}; font-weight: 700"
        answer = f'<span style="{style}">{escape(text[start:end])}</span>' if text[start:end] else ""
        return escape(text[:start]) + answer + escape(text[end:])

    def row(kind: str, text: str, at: int) -> str:
        weight = 700 if kind == "header" else 400
        style = f"border-bottom: 1px solid {inks.rule}; padding: 3px 16px 3px 0; font-weight: {weight}"
        cells = []
        for cell in text.split(CELL_SEPARATOR):
            cells.append(f'<td style="{style}">{marked(cell, at)}</td>')
            at += len(cell) + len(CELL_SEPARATOR)
        return f"<tr>{''.join(cells)}</tr>"

    lines, offset = [], 0
    for text in passage.text.split("\n"):
        lines.append((kinds.get(offset, "paragraph"), text, offset))
        offset += len(text) + 1
    parts = []
    for in_table, group in groupby(lines, key=lambda line: line[0] in ("header", "row")):
        if in_table:
            rows = "".join(row(*line) for line in group)
            parts.append(f'<table style="border-collapse: collapse; margin: 4px 0">{rows}</table>')
            continue
        for kind, text, at in group:
            line = f'<p style="margin: 2px 0; line-height: 118%">{marked(text, at)}</p>'
            if kind == "item" and len(lines) > 1:
                # Qt's own lists indent by 40 pixels, whatever the size of the text.
                line = f'<table cellspacing="0"><tr><td>•&nbsp;&nbsp;</td><td>{line}</td></tr></table>'
            parts.append(line)
    return "".join(parts)
