"""Box layouts that are written as the list of what they hold."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

STRETCH = None
Child = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A pair gives a child its stretch factor, a number is a fixed gap, and `STRETCH` is room that grows."""
Margins = int | tuple[int, int, int, int] | None


def hbox(
    *children: Child, on: QWidget | None = None, spacing: int = -1, margins: Margins = None
) -> QHBoxLayout:
    """`on` is the widget to lay out. Spacing and margins that are not given are the style's."""
    _fill(layout := QHBoxLayout(on) if on else QHBoxLayout(), children, spacing, margins)
    return layout


def vbox(
    *children: Child, on: QWidget | None = None, spacing: int = -1, margins: Margins = None
) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(on) if on else QVBoxLayout(), children, spacing, margins)
    return layout


def scrolling(content: QWidget) -> QScrollArea:
    """Not seen until `content` outgrows it, and no Tab stop."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def add(layout: QBoxLayout, *children: Child) -> None:
    for child in children:
        item, stretch = child if isinstance(child, tuple) else (child, 0)
        if item is None:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)


def _fill(layout: QBoxLayout, children: tuple[Child, ...], spacing: int, margins: Margins) -> None:
    layout.setSpacing(spacing)
    if margins is not None:
        layout.setContentsMargins(*(margins,) * 4 if isinstance(margins, int) else margins)
    add(layout, *children)
