import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from rulespal_desktop.ui.kit.trail.map import MapStyle, TrailMap
from rulespal_desktop.ui.kit.trail.places import MapPlace, MapPlacesModel
from rulespal_desktop.ui.kit.trail.stars import StarRow

PLACES = [
    MapPlace("Pond", (0.2, 0.7), "covers/koettel-alarm", stars=2),
    MapPlace("<b>Hill</b>", (0.5, 0.3), "covers/schattenwald"),
    MapPlace("Barn", (0.8, 0.7), "covers/koettel-alarm", locked=True),
]


@pytest.fixture
def places():
    model = MapPlacesModel()
    model.set_rows(PLACES)
    return model


@pytest.fixture
def trail(qtbot, fonts, translators, places):
    view = TrailMap(places, MapStyle("covers/koettel-alarm", "#000", "#fff", "#ccc", "#ff0"))
    qtbot.addWidget(view)
    view.resize(view.minimumSizeHint())
    with qtbot.waitActive(view):
        view.show()
        view.activateWindow()
    return view


def test_the_arrow_keys_walk_the_trail_and_a_locked_place_refuses(trail, qtbot):
    pressed = []
    trail.chosen.connect(lambda row: pressed.append(("chosen", row)))
    trail.refused.connect(lambda row: pressed.append(("refused", row)))
    trail.buttons[0].setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space):
        qtbot.keyClick(trail.focusWidget(), key)
    qtbot.mouseClick(trail.buttons[0], Qt.MouseButton.LeftButton)
    assert pressed == [("chosen", 1), ("refused", 2), ("chosen", 0)]
    assert [button.isChecked() for button in trail.buttons] == [True, False, False]


def test_a_place_is_large_enough_for_a_finger_and_tells_a_screen_reader_its_state(trail, places):
    def heard(row):
        return QAccessible.queryAccessibleInterface(trail.buttons[row]).text(QAccessible.Text.Description)

    assert all(button.width() >= 44 and trail.rect().contains(button.geometry()) for button in trail.buttons)
    assert (heard(0), heard(2)) == ("2 of 3 stars", "Still locked")
    places.set_rows([*PLACES[:2], PLACES[2]._replace(locked=False)])
    assert heard(2) == "0 of 3 stars"


def test_only_the_current_place_has_the_ring_and_a_locked_one_ignores_the_mouse(trail):
    def face(row, *, hovered):
        trail.buttons[row].setAttribute(Qt.WidgetAttribute.WA_UnderMouse, hovered)
        return trail.buttons[row].grab().toImage()

    def has_ring(image):
        return "#ffff00" in {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}

    assert [has_ring(face(row, hovered=True)) for row in range(3)] == [True, False, False]
    assert [face(row, hovered=True) != face(row, hovered=False) for row in (1, 2)] == [True, False]


def test_stars_are_counted_out_one_by_one(qtbot, translators):
    row, arrived = StarRow(2, earned=2), []
    row.star_arrived.connect(arrived.append)
    row.count_out()
    qtbot.waitUntil(lambda: arrived[-1:] == [2])
    assert (arrived[0], row.accessibleName()) == (1, "2 of 3 stars")
