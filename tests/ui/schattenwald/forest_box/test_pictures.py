import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from support.box_pixels import painted_shares
from support.forest import open_box

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.sight import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FRAME_COUNT,
    STRAIGHT,
    Spot,
    Tilt,
    visible_share,
)
from rulespal_desktop.schattenwald.sight.masks import MASKS_FILE, MaskFile
from rulespal_desktop.ui.schattenwald.forest_box import layers
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture, card_front
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face

pytestmark = pytest.mark.usefixtures("fonts")
SIZE = QSize(360, 300)


def picture(scene, **options):
    return box_picture(scene, SIZE, 1, **options).toImage()


@pytest.mark.parametrize("seed", range(9))
def test_the_sight_model_agrees_with_the_painted_box_within_ten_points(seed):
    scene = open_box(seed, compartment=seed % 3)
    tilts = (STRAIGHT, Tilt(1, 1), Tilt(-1, 0.4), Tilt(0.35, -1))
    for spot in scene.spots[:4]:
        modelled = [visible_share(spot, scene.frames, scene.compartment, tilt) for tilt in tilts]
        assert list(painted_shares(scene, spot, tilts)) == pytest.approx(modelled, abs=0.1)


def test_the_masks_are_made_from_the_art_as_it_is_now():
    script = "import sys, forest.masks; sys.stdout.buffer.write(forest.masks.mask_file())"
    made = subprocess.run(
        [sys.executable, "-c", script], cwd=resource_path("studio"), capture_output=True, check=True
    )
    fresh, stored = (
        msgspec.json.decode(data, type=MaskFile) for data in (made.stdout, MASKS_FILE.read_bytes())
    )
    pairs = [*zip(fresh.frames, stored.frames, strict=True)]
    pairs += [(rows, stored.symbols[symbol]) for symbol, rows in fresh.symbols.items()]
    for rows, stored_rows in pairs:
        changed = sum((int(a, 16) ^ int(b, 16)).bit_count() for a, b in zip(rows, stored_rows, strict=True))
        # Another Qt may round an edge otherwise.
        assert changed <= len(rows) ** 2 / 100, "run `python -m forest` in resources/studio"


def test_each_frame_covers_a_good_third_of_the_opening():
    frames = msgspec.json.decode(MASKS_FILE.read_bytes(), type=MaskFile).frames
    covers = [
        1 - sum(int(row, 16).bit_count() for row in rows) / (CARD_WIDTH * CARD_HEIGHT) for rows in frames
    ]
    assert covers == pytest.approx([0.38] * FRAME_COUNT, abs=0.045)


def test_a_symbol_that_is_wholly_hidden_changes_no_pixel(monkeypatch):
    monkeypatch.setattr(layers, "mood_of", lambda spots: 0)
    behind_the_big_fir = replace(open_box(0, 0), frames=(2, 0, 1))
    ghost, berry = (replace(behind_the_big_fir, spots=(Spot(name, 121, 85),)) for name in ("ghost", "berry"))
    assert picture(ghost) == picture(berry)
    assert picture(ghost, tilt=Tilt(1, 1)) != picture(berry, tilt=Tilt(1, 1))


@pytest.mark.parametrize("face", [Face.CLOSED, Face.REAR])
def test_boxes_that_are_not_open_all_look_alike(face):
    assert picture(open_box(1, 0, face=face)) == picture(open_box(2, 2, face=face, fog=True))


def test_each_mode_has_a_look_of_its_own():
    modes = [
        {},
        {"fog": True},
        {"dense": True},
        {"lantern": True},
        {"cards": 0},
        {"face": Face.CLOSED},
        {"face": Face.REAR},
    ]
    pictures = [picture(open_box(3, 1, **mode)) for mode in modes] + [
        picture(open_box(3, 1), high_contrast=True)
    ]
    assert len({bytes(image.constBits()) for image in pictures}) == len(pictures)


def test_the_lantern_lifts_frames_fog_and_gloom():
    lit = open_box(3, 2, lantern=True)
    assert picture(lit) == picture(replace(lit, frames=(5, 6, 7), fog=True, dense=True))


def test_every_mood_has_its_scenery():
    assert len(list(resource_path("art", "schattenwald", "scenery").glob("*.svg"))) == layers.MOOD_COUNT


def test_a_card_front_rings_the_place_where_a_thing_hid():
    spots, size = (Spot("ghost", 40, 40), Spot("berry", 120, 80)), QSize(320, 240)
    plain, ringed = (card_front(spots, size, 2, ringed=ringed).toImage() for ringed in ((), spots[:1]))
    ghost, berry = (
        layers.spot_rect(spot, QRectF(plain.rect())).adjusted(-24, -24, 24, 24).toRect() for spot in spots
    )
    assert plain.size() == size * 2
    assert plain.copy(ghost) != ringed.copy(ghost)
    assert plain.copy(berry) == ringed.copy(berry)
