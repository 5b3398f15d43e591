"""All that a box shows, as a plain value."""

from enum import Enum, auto

import msgspec

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import Spot


class Face(Enum):
    OPEN = auto()
    CLOSED = auto()
    REAR = auto()


class BoxScene(msgspec.Struct, frozen=True, kw_only=True):
    """`frames` run from front to back; `spots` and `compartment` are the foremost card's.

    A box with no `cards` is empty. One that is not open needs neither frames nor spots.
    """

    setting: Setting = Setting.SCHOOL
    face: Face = Face.OPEN
    cards: int = 0
    frames: tuple[int, ...] = ()
    spots: tuple[Spot, ...] = ()
    compartment: int = 0
    fog: bool = False
    dense: bool = False
    lantern: bool = False


CLOSED = BoxScene(face=Face.CLOSED)
