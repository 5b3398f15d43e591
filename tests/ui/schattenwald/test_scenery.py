import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.scenery import SCENE_STEPS, scene_picture
from rulespal_desktop.ui.schattenwald.tableau import ending_of

pytestmark = pytest.mark.usefixtures("qapp")
CHAPTERS = bundled_pack().chapters
LOWEST_STRIP = QSize(260, 100)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.setting)
def test_the_scene_changes_with_every_step_even_in_the_lowest_strip(chapter):
    shares = (step / SCENE_STEPS for step in range(SCENE_STEPS + 1))
    images = [
        scene_picture(pictures.vignette(chapter), done, (), LOWEST_STRIP, 1).toImage() for done in shares
    ]
    assert len({bytes(image.constBits()) for image in images}) == SCENE_STEPS + 1


def test_each_animal_of_the_first_chapter_joins_the_scene_when_its_own_task_is_done():
    first = CHAPTERS[0]
    helped = [(), *((task.animal,) for task in first.setup(2).tasks)]
    images = [
        scene_picture(pictures.vignette(first), 0.2, each, LOWEST_STRIP, 1).toImage() for each in helped
    ]
    assert len({bytes(image.constBits()) for image in images}) == len(helped) == 6


def test_the_second_chapters_hedgehog_unrolls_for_its_own_task_and_no_other():
    def scene(*helped):
        return scene_picture(pictures.vignette(CHAPTERS[1]), 0.2, helped, QSize(300, 200), 1).toImage()

    others = {task.animal for task in CHAPTERS[1].setup(2).tasks}
    others.remove(Animal.HEDGEHOG)
    assert scene(*others) == scene() != scene(Animal.HEDGEHOG)


def test_a_chapter_without_a_picture_still_has_a_scene_and_an_ending():
    chapter = replace(CHAPTERS[0], picture=None)
    image = scene_picture(pictures.vignette(chapter), 0.5, (), LOWEST_STRIP, 1).toImage()
    assert image.pixelColor(0, 0).alpha() == 255
    assert pictures.ending(True, chapter) == pictures.ending(True) != pictures.ending(True, CHAPTERS[0])


def test_each_chapter_is_lost_in_a_picture_of_its_own_that_gives_no_later_spirit_away():
    lost = [ending_of(chapter, won=False) for chapter in CHAPTERS]
    assert len({picture.backdrop for picture in lost}) == len(CHAPTERS)
    for chapter, picture in zip(CHAPTERS, lost, strict=True):
        spirits = {each.picture for each in picture.cast if "/spirits/" in each.picture}
        assert spirits <= set(map(pictures.of, chapter.spirits))


def test_a_prepared_losing_picture_renders_nothing_when_it_is_shown(monkeypatch):
    picture, room = ending_of(CHAPTERS[3], won=False), QRectF(10.4, 7.7, 301.3, 250.6)
    list(picture.prepare(room, 1.0))
    monkeypatch.delattr(art, "draw_vector")
    shown = art.painted("lost", QSize(320, 270), 1, lambda painter: picture.draw(painter, room))
    assert shown.toImage().pixelColor(160, 60).alpha() == 255
