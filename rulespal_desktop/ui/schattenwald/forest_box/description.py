"""What a screen reader is told of a box. It never names what the card holds."""

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face

_DEPTHS = (
    translate("ForestBoxView", "The card stands behind one frame."),
    translate("ForestBoxView", "The card stands behind two frames."),
    translate("ForestBoxView", "The card stands behind three frames."),
)


def describe_box(scene: BoxScene, *, aiming: bool, fixed: bool) -> list[Phrase]:
    if scene.face is Face.CLOSED:
        return [translate("ForestBoxView", "Closed.")]
    if scene.face is Face.REAR:
        return [translate("ForestBoxView", "Seen from the rear.")]
    if not scene.cards:
        return [translate("ForestBoxView", "Empty.")]
    if fixed:
        tilting = translate("ForestBoxView", "The box cannot be tilted.")
    elif aiming:
        tilting = translate("ForestBoxView", "Shift and arrow keys tilt the box.")
    else:
        tilting = translate("ForestBoxView", "Arrow keys tilt the box, and Home straightens it.")
    if aiming:
        enter = translate("ForestBoxView", "Arrow keys move the ring, and Enter calls that place.")
    else:
        enter = translate("ForestBoxView", "Enter names and pins a thing that plainly shows.")
    return [_DEPTHS[scene.compartment], tilting, enter]
