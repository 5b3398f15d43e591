"""Measures, from pixels alone, how much of a symbol the painted box shows."""

from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from rulespal_desktop.ui.kit.tasks import all_at_once
from rulespal_desktop.ui.schattenwald.forest_box import card_face, layers
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox, Pose

ROOM = QSize(590, 494)
PLAIN_GREY_STEP = 20


def painted_shares(scene, spot, tilts):
    """A pixel of the symbol shows if taking the symbol off the card changes that pixel of the box."""
    with patch.object(card_face, "perches_for", return_value=card_face.perches_for(scene.spots)):
        boxes = [BakedBox(replace(scene, spots=spots), ROOM, high_contrast=False) for spots in ((spot,), ())]
    cards = [box.interior.back.toImage() for box in boxes]
    place = card_face.spot_rect(spot, QRectF(cards[0].rect())).toRect()
    ink = _differences(*(card.copy(place) for card in cards))
    for tilt in tilts:
        seen_at = place.translated(boxes[0].card_rect(tilt).topLeft())
        seen = _differences(*(_painted(box, tilt).copy(seen_at) for box in boxes))
        shown = [after > before / 3 for before, after in zip(ink, seen, strict=True) if before > 20]
        yield sum(shown) / len(shown)


def _painted(box, tilt):
    image = QImage(ROOM, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        box.paint(painter, Pose(tilt=tilt))
    return image


def _differences(one, other):
    channels = [abs(a - b) for a, b in zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)]
    return [sum(channels[start : start + 3]) for start in range(0, len(channels), 4)]


def standing_out(spot, setting, *, dense=False):
    """The share of a symbol's pixels whose grey differs plainly from what would be there without it."""
    size = QSize(320, 240)
    with patch.object(card_face, "perches_for", return_value=card_face.perches_for([spot])):
        cards = [all_at_once(layers.card_layer(spots, size, setting, dense=dense)) for spots in ([spot], [])]
    place = card_face.spot_rect(spot, QRectF(cards[0].rect())).toRect()
    greys = (card.copy(place).toImage().convertToFormat(QImage.Format.Format_Grayscale8) for card in cards)
    shown, bare = [bytes(grey.constBits()) for grey in greys]
    steps = [abs(a - b) for a, b in zip(shown, bare, strict=True) if a != b]
    return sum(step >= PLAIN_GREY_STEP for step in steps) / len(steps)
