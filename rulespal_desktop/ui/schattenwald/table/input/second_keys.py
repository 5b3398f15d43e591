"""The second person's keys. They lie together, in the same place on German and English keyboards."""

from rulespal_desktop.schattenwald.sight import Tilt
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.views.box_area import BoxArea

TILT = {"I": (0, -1), "J": (-1, 0), "K": (1, 0), "M": (0, 1)}
GO, FIND, SWAP = "U", ",", "."
_TILT_STEP = 0.5


def press(key: str, models: TableModels, boxes: BoxArea) -> bool:
    """False if the key is not theirs."""
    second = models.second_person
    if second.seat is None or not second.active or key not in (*TILT, GO, FIND, SWAP):
        return False
    box = boxes.box_of(second.seat)
    if key == GO:
        second.go()
    elif key == SWAP:
        second.swap()
    elif second.has_drawn and key == FIND:
        second.take_nothing()
    elif second.has_drawn:
        second.choose(sum(TILT[key]))
    elif box is None:
        models.interaction.look_at(second.seat)
    elif key == FIND:
        box.entered.emit(box.tilt)
    else:
        x, y = (
            round(now / _TILT_STEP) + step
            for now, step in zip((box.tilt.x, box.tilt.y), TILT[key], strict=True)
        )
        box.turn_to(Tilt(x * _TILT_STEP, y * _TILT_STEP))
    return True
