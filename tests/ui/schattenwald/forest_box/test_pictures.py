import subprocess
import sys
from itertools import combinations
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmapCache
from support.box_pixels import painted_shares, standing_out
from support.forest import open_box

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.setting import Setting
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
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.forest_box import card_face
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox, Pose, box_picture, card_front
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face

pytestmark = pytest.mark.usefixtures("fonts")
SIZE = QSize(360, 300)


def picture(scene, **options):
    return box_picture(scene, SIZE, 1, **options).toImage()


def painted(box):
    pixmap = art.blank(SIZE, 1)
    with QPainter(pixmap) as painter:
        box.paint(painter, Pose())
    return pixmap.toImage()


@pytest.mark.parametrize(("seed", "setting"), list(enumerate(Setting)))
def test_the_sight_model_agrees_with_the_painted_box_within_ten_points(seed, setting):
    scene = open_box(seed, compartment=seed % 3, setting=setting)
    tilts = (STRAIGHT, Tilt(1, 1), Tilt(-1, 0.4), Tilt(0.35, -1))
    for spot in scene.spots[1:3]:
        modelled = [visible_share(spot, scene.frames, scene.compartment, tilt) for tilt in tilts]
        assert list(painted_shares(scene, spot, tilts)) == pytest.approx(modelled, abs=0.1)


@pytest.mark.parametrize("setting", Setting)
def test_things_stand_out_even_in_grey_and_in_the_dense_forest(setting):
    for spot in open_box(list(Setting).index(setting), 0).spots:
        assert standing_out(spot, setting, dense=True) > 1 / 3, spot


def test_no_two_settings_look_alike_from_across_the_room():
    def blurred(setting):
        image = picture(open_box(1, 0, setting=setting))
        # Named, because its bits are freed with it.
        small = image.scaled(6, 5, mode=Qt.TransformationMode.SmoothTransformation)
        return bytes(small.constBits())

    looks = {setting: blurred(setting) for setting in Setting}
    for one, other in combinations(Setting, 2):
        assert mean(abs(a - b) for a, b in zip(looks[one], looks[other], strict=True)) > 6, (one, other)


def test_the_masks_are_made_from_the_art_as_it_is_now():
    script = "import sys, studio.forest.masks as masks; sys.stdout.buffer.write(masks.mask_file())"
    made = subprocess.run(
        [sys.executable, "-c", script], cwd=resource_path(), capture_output=True, check=True
    )
    fresh, stored = (
        msgspec.json.decode(data, type=MaskFile) for data in (made.stdout, MASKS_FILE.read_bytes())
    )
    pairs = [*zip(fresh.frames, stored.frames, strict=True)]
    pairs += [(rows, stored.symbols[symbol]) for symbol, rows in fresh.symbols.items()]
    for rows, stored_rows in pairs:
        changed = sum((int(a, 16) ^ int(b, 16)).bit_count() for a, b in zip(rows, stored_rows, strict=True))
        # Another Qt may round an edge otherwise.
        assert changed <= len(rows) ** 2 / 100, "run `python -m resources.studio.forest`"


def test_each_frame_covers_a_good_third_of_the_opening():
    frames = msgspec.json.decode(MASKS_FILE.read_bytes(), type=MaskFile).frames
    covers = [
        1 - sum(int(row, 16).bit_count() for row in rows) / (CARD_WIDTH * CARD_HEIGHT) for rows in frames
    ]
    assert covers == pytest.approx([0.38] * FRAME_COUNT, abs=0.045)


def test_a_symbol_that_is_wholly_hidden_changes_no_pixel():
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


def test_perches_follow_from_the_places_alone_and_some_are_empty():
    spots = open_box(4, 1).spots
    others = [Spot("honey", spot.x, spot.y) for spot in reversed(spots)]
    perches = card_face.perches_for(spots)
    assert perches == card_face.perches_for(others)
    assert {(spot.y, spot.x) for spot in spots} < set(perches)


def test_a_sliced_box_keeps_its_curtain_closed_and_ends_as_one_baked_at_once():
    scene = open_box(5, 1, setting=Setting.POND, fog=True)
    QPixmapCache.clear()
    box = BakedBox(scene, SIZE, high_contrast=False, sliced=True)
    assert not box.ready
    assert painted(box) == picture(replace(scene, face=Face.CLOSED))
    while not box.ready:
        box.bake_slice()
    QPixmapCache.clear()
    assert painted(box) == picture(scene)


def test_the_next_card_is_ready_at_once_even_behind_a_further_frame():
    picture(open_box(6, 0))
    assert BakedBox(open_box(6, 2), SIZE, high_contrast=False, sliced=True).ready


def test_a_card_front_rings_the_place_where_a_thing_hid():
    spots, size = (Spot("ghost", 40, 40), Spot("berry", 120, 80)), QSize(320, 240)
    plain, ringed = (card_front(spots, size, 2, ringed=ringed).toImage() for ringed in ((), spots[:1]))
    ghost, berry = (
        card_face.spot_rect(spot, QRectF(plain.rect())).adjusted(-24, -24, 24, 24).toRect() for spot in spots
    )
    assert plain.size() == size * 2
    assert plain.copy(ghost) != ringed.copy(ghost)
    assert plain.copy(berry) == ringed.copy(berry)
