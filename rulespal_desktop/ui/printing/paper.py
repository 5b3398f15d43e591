"""Paper sizes and margins."""

import os
from typing import Literal

from PySide6.QtCore import QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize

Paper = Literal["a4", "letter"]

MARGIN_MM = 12

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)


def local_paper() -> Paper:
    """The paper of the user's country, whichever language the app speaks."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    territory = (QLocale(name) if name else QLocale.system()).territory()
    return "letter" if QLocale.territoryToCode(territory) in _LETTER_COUNTRIES else "a4"


def layout_of(paper: Paper) -> QPageLayout:
    return QPageLayout(QPageSize(_SIZES[paper]), QPageLayout.Orientation.Portrait, QMarginsF())


def room_on(layout: QPageLayout) -> QRectF:
    """Where we print, in points: inside our own margins and those that the printer or its dialog asks for."""
    margin = MARGIN_MM * 72 / 25.4
    ours = layout.fullRect(QPageLayout.Unit.Point).adjusted(margin, margin, -margin, -margin)
    theirs = layout.fullRect(QPageLayout.Unit.Point).marginsRemoved(layout.margins(QPageLayout.Unit.Point))
    return ours.intersected(theirs)
