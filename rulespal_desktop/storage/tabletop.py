"""What the table helper for the printed games remembers, besides the bookmark and the bonus page."""

from typing import Annotated

from msgspec import Meta, Struct

from rulespal_desktop.koettel_alarm.score_pad import ScorePad
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.tabletop.timekeeper import Timekeeper


class Tabletop(Struct, frozen=True):
    seats: Annotated[int, Meta(ge=min(SEAT_COUNTS), le=max(SEAT_COUNTS))] = min(SEAT_COUNTS)
    timekeeper: Timekeeper = Timekeeper()
    score_pad: ScorePad = ScorePad()
