import itertools
import struct
import wave

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, Perk, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setting import Setting

FAMILIES = {
    "ingredients": list(Ingredient),
    "spirits": list(Spirit),
    "amulets": list(Spirit),
    "decoys": list(Spirit),
    "animals": [*Animal, "owl"],
    "rules": [*SpecialRule, *LastingRule, "bonus"],
    "perks": list(Perk),
    "vignettes": [
        *(f"{chapter.picture:02}" for chapter in bundled_pack().chapters),
        "won",
        "lost",
        "endless",
    ],
    "endings": [f"{chapter.picture:02}" for chapter in bundled_pack().chapters],
    "scenery": list(Setting),
    "emblems": list(Setting),
}
SOUNDS = sorted(resource_path("sounds", "schattenwald").glob("*.wav"))

pytestmark = pytest.mark.usefixtures("qapp")


def small(family, name):
    image = QImage(QSize(32, 32), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource_path("art", "schattenwald", family, f"{name}.svg"))).render(painter)
    return image


def silhouette(image):
    return {index for index, alpha in enumerate(bytes(image.constBits())[3::4]) if alpha > 127}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_piece_has_a_picture_of_its_own(family):
    images = [small(family, name) for name in FAMILIES[family]]
    assert all(len(silhouette(image)) > 32 * 32 / 4 for image in images)
    assert len({bytes(image.constBits()) for image in images}) == len(images)


@pytest.mark.parametrize("family", ["ingredients", "spirits", "animals"])
def test_no_two_silhouettes_are_alike_at_32_pixels(family):
    shapes = {name: silhouette(small(family, name)) for name in FAMILIES[family]}
    for (first, one), (second, other) in itertools.combinations(shapes.items(), 2):
        assert len(one & other) / len(one | other) < 0.85, (first, second)


@pytest.mark.parametrize("file", SOUNDS, ids=lambda file: file.stem)
def test_a_sound_is_short_and_soft_and_ends_without_a_click(file):
    with wave.open(str(file)) as sound:
        samples = struct.unpack(f"<{sound.getnframes()}h", sound.readframes(sound.getnframes()))
        assert sound.getnchannels() == 1
        assert len(samples) / sound.getframerate() < 2.5
    assert 0.1 < max(map(abs, samples)) / 32767 < 0.5
    assert samples[0] == samples[-1] == 0
