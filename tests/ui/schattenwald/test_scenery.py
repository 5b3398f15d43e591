import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.scenery import SCENE_STEPS, scene_picture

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


def test_a_chapter_without_a_picture_still_has_a_scene_and_an_ending():
    chapter = replace(CHAPTERS[0], picture=None)
    image = scene_picture(pictures.vignette(chapter), 0.5, (), LOWEST_STRIP, 1).toImage()
    assert image.pixelColor(0, 0).alpha() == 255
    assert pictures.ending(True, chapter) == pictures.ending(True) != pictures.ending(True, CHAPTERS[0])
