"""Finds what a user could not read or reach in a window or a dialog."""

import inspect
from itertools import combinations
from unittest import mock

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenuBar,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

CONTENT = (QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QLineEdit, QMenuBar, QSlider, QTabBar)
# A long title may lose its end, as long as this many letters still tell which it is.
TELLING = 20
# The least that something must show of what scrolls in it, in pixels.
PEEPHOLE = 44


def misfits(top, room):
    """A line for each fault of `top`, which is shown on a screen of the size `room`."""
    shown = [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top.window()]
    content = [each for each in shown if isinstance(each, CONTENT) and not _is_blank(each)]
    found = _faults_in_painted_text(top)
    if _exceeds(top.size(), room):
        found.append(f"larger than the screen: {_name(top)}")
    for fault, has_it, widgets in (
        ("out of reach", _is_out_of_reach, content),
        ("text cut off", _is_cut_off, content),
        ("squeezed", _is_squeezed, [top, *shown]),
        ("scrolls sideways", _scrolls_sideways, shown),
        ("too small to scroll in", _is_peephole, shown),
    ):
        found += [f"{fault}: {_name(each)}" for each in widgets if has_it(each)]
    # What is disabled may lie behind a sign.
    seen = {each: _seen_part(each, top) for each in content if each.isEnabled() and not _is_sticker(each)}
    for one, other in combinations(seen, 2):
        shared = seen[one] & seen[other]
        if min(shared.width(), shared.height()) > 2 and not one.isAncestorOf(other):
            found.append(f"overlapping: {_name(one)} and {_name(other)}")
    return list(dict.fromkeys(found))


def _name(widget):
    words = widget.text()[:30] if isinstance(widget, QLabel | QAbstractButton) else ""
    kinds = f"{type(widget.parent()).__name__}/{type(widget).__name__}"
    return f"{kinds} {widget.objectName() or words!r} {widget.width()}x{widget.height()}"


def _is_blank(widget):
    return isinstance(widget, QLabel) and not widget.text() and widget.pixmap().isNull()


def _is_sticker(widget):
    """A picture that lies on a control on purpose, and lets clicks through to it."""
    through = Qt.WidgetAttribute.WA_TransparentForMouseEvents
    return not isinstance(widget, QLabel) and any(w.testAttribute(through) for w in (widget, widget.parent()))


def _is_fixed(widget):
    return widget.minimumSize() == widget.maximumSize()


def _exceeds(size, room):
    return size.width() > room.width() or size.height() > room.height()


def _faults_in_painted_text(top):
    """Our own widgets paint their text themselves, so watch them do it."""
    found, draw_text = [], QPainter.drawText

    def watch_drawing(painter, *arguments):
        match arguments:
            case (QRect() | QRectF() as room, int() | Qt.AlignmentFlag() as flags, str(text)) if text:
                needed = painter.boundingRect(QRectF(room), flags, text).size()
                # A line's box has a little air above and below its letters.
                air = QSizeF(2, painter.fontMetrics().height() / 4)
                if _exceeds(needed - air, room.size()) and not flags & Qt.TextFlag.TextDontClip:
                    found.append(f"text cut off: {text!r}")
        return draw_text(painter, *arguments)

    def watched(metrics):
        elide = metrics.elidedText

        def watch(self, text, *how):
            if (shown := elide(self, text, *how)) != text and len(shown) <= TELLING:
                found.append(f"shortened: {text!r} to {shown!r}")
            return shown

        return mock.patch.object(metrics, "elidedText", watch)

    with (
        watched(QFontMetrics),
        watched(QFontMetricsF),
        mock.patch.object(QPainter, "drawText", watch_drawing),
    ):
        top.grab()
    return found


def _is_out_of_reach(widget):
    rect = widget.rect()
    while not widget.isWindow():
        parent = widget.parentWidget()
        area = parent.parentWidget()
        if isinstance(area, QAbstractScrollArea) and parent is area.viewport():
            rect = parent.rect()
        elif not parent.rect().contains(rect := rect.translated(widget.pos())):
            return True
        widget = parent
    return False


def _is_cut_off(widget):
    if isinstance(widget, QMenuBar):
        return widget.sizeHint().width() > widget.width()
    if inspect.isfunction(type(widget).paintEvent):
        # Its text is watched while it paints, and Qt's size hint knows nothing of that.
        knows_its_size = inspect.isfunction(type(widget).minimumSizeHint) and not _is_fixed(widget)
        return knows_its_size and _exceeds(widget.minimumSizeHint(), widget.size())
    if isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > _room_for_text(widget)
    if isinstance(widget, QLabel) and widget.wordWrap():
        too_narrow = widget.minimumSizeHint().width() > widget.width()
        return too_narrow or widget.heightForWidth(widget.width()) > widget.height()
    if isinstance(widget, QTabBar):
        return widget.tabRect(widget.count() - 1).right() > widget.width()
    has_text = isinstance(widget, QLabel | QAbstractButton) and widget.text()
    return bool(has_text) and _exceeds(widget.minimumSizeHint(), widget.size())


def _room_for_text(box):
    box.initStyleOption(option := QStyleOptionComboBox())
    control, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    icon = 0 if option.currentIcon.isNull() else box.iconSize().width() + 4
    return box.style().subControlRect(control, option, part, box).width() - icon


def _is_squeezed(widget):
    return bool(widget.layout()) and _exceeds(widget.layout().totalMinimumSize(), widget.size())


def _scrolls_sideways(widget):
    if not isinstance(widget, QAbstractScrollArea):
        return False
    if isinstance(widget, QScrollArea):
        return bool(widget.widget()) and widget.widget().width() > widget.viewport().width()
    # A list without the bar shortens its rows.
    has_bar = widget.horizontalScrollBarPolicy() != Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    return has_bar and widget.horizontalScrollBar().maximum() > 0


def _is_peephole(widget):
    scrolls = isinstance(widget, QAbstractScrollArea) and widget.verticalScrollBar().maximum() > 0
    return scrolls and widget.viewport().height() < PEEPHOLE


def _seen_part(widget, top):
    # A small picture may take touches from a little way round it.
    drawn = getattr(widget, "picture_room", QRectF(widget.rect())).toRect()
    rect = drawn.translated(widget.mapTo(top, QPoint()))
    while widget is not top:
        widget = widget.parentWidget()
        rect &= QRect(widget.mapTo(top, QPoint()), widget.size())
    return rect
