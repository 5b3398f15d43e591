import pytest
from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication
from support.forest import open_box

from rulespal_desktop.schattenwald.sight import STRAIGHT, Tilt, spot_at
from rulespal_desktop.ui.schattenwald.forest_box.card_face import spot_rect
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture
from rulespal_desktop.ui.schattenwald.forest_box.scene import CLOSED, BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.sway import Sway
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView

LEFT = Qt.MouseButton.LeftButton
Key = Qt.Key


@pytest.fixture
def view(qtbot, fonts):
    view = ForestBoxView()
    qtbot.addWidget(view)
    view.set_comfort(reduced_motion=True, high_contrast=False)
    view.scene = open_box(1, 1)
    view.pullable = True
    view.resize(360, 300)
    with qtbot.waitExposed(view):
        view.show()
    return view


@pytest.fixture
def hand(qtbot, view):
    class Hand:
        def grab(self, rect):
            self.at = rect.center().toPoint()
            qtbot.mousePress(view, LEFT, pos=self.at)

        def move(self, x, y):
            self.at += QPoint(x, y)
            qtbot.mouseMove(view, self.at)

        def let_go(self):
            qtbot.mouseRelease(view, LEFT, pos=self.at)

    return Hand()


def heard(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls


def test_dragging_tilts_up_to_the_limit_and_the_tilt_stays(view, hand):
    held, clicks = heard(view.held_changed), heard(view.tapped)
    hand.grab(view.opening_rect())
    hand.move(40, 0)
    assert 0.3 < view.tilt.x < 0.7
    hand.move(100, -120)
    assert view.tilt == Tilt(1, -1)
    hand.let_go()
    assert view.tilt == Tilt(1, -1)
    assert (held, clicks) == ([(True,), (False,)], [])


def test_arrow_keys_tilt_in_steps_that_stay_until_home(qtbot, view):
    settled = heard(view.tilt_settled)
    for key in (Key.Key_Left, Key.Key_Left, Key.Key_Down, Key.Key_Home):
        qtbot.keyClick(view, key)
    assert settled == [(Tilt(-0.25, 0),), (Tilt(-0.5, 0),), (Tilt(-0.5, 0.25),), (STRAIGHT,)]


def test_a_fixed_box_heeds_neither_pointer_nor_keys(qtbot, view, hand):
    view.set_comfort(reduced_motion=False, high_contrast=False)
    tilts = heard(view.tilt_changed)
    view.fix_tilt(Tilt(0.7, -0.3))
    hand.grab(view.opening_rect())
    hand.move(-80, 40)
    hand.let_go()
    qtbot.keyClick(view, Key.Key_Left)
    qtbot.keyClick(view, Key.Key_Home)
    assert tilts == [(Tilt(0.7, -0.3),)]
    assert view.at_rest


def test_the_box_eases_to_an_angle_and_then_no_timer_runs(qtbot, view):
    view.set_comfort(reduced_motion=False, high_contrast=False)
    with qtbot.waitSignal(view.tilt_settled, timeout=30_000):
        view.turn_to(Tilt(1, 0))
        assert view.tilt == STRAIGHT
        assert not view.at_rest
    assert view.tilt == Tilt(1, 0)
    assert view.at_rest
    assert not any(timer.isActive() for timer in view.findChildren(QTimer))


def test_a_released_box_swings_past_the_middle_once_and_settles(view):
    sway = Sway(view)
    sway.cut_to(Tilt(1, 0))
    sway.turn_to(STRAIGHT, bounce=True)
    path = []
    for milliseconds in range(16, 1500, 16):
        sway.setCurrentTime(milliseconds)
        path.append(sway.tilt.x)
    assert -0.2 < min(path) < -0.03
    assert (path[-1], sway.running) == (0, False)


def test_fog_drifts_and_comes_to_rest(view):
    sway = Sway(view)
    sway.stir_fog()
    for milliseconds in range(40, 5000, 40):
        sway.setCurrentTime(milliseconds)
    assert sway.fog_phase > 0.5
    assert not sway.running


def test_fog_stands_still_under_reduced_motion(view):
    view.scene = open_box(1, 1, fog=True)
    assert view.at_rest
    view.set_comfort(reduced_motion=False, high_contrast=False)
    view.scene = open_box(2, 1, fog=True)
    assert not view.at_rest
    view.hide()
    assert view.at_rest


def test_pulling_the_tab_past_its_threshold_draws_once(view, hand):
    pulls = heard(view.pulled)
    hand.grab(view.tab_rect())
    hand.move(0, -15)
    assert not pulls
    hand.move(0, -30)
    hand.move(0, -30)
    hand.let_go()
    assert pulls == [()]


@pytest.mark.parametrize("interruption", ["escape", "lost focus", "another card", "not allowed"])
def test_an_interrupted_pull_draws_nothing(qtbot, view, hand, interruption):
    pulls = heard(view.pulled)
    hand.grab(view.tab_rect())
    hand.move(0, -15)
    match interruption:
        case "escape":
            qtbot.keyClick(view, Key.Key_Escape)
        case "lost focus":
            QApplication.sendEvent(view, QFocusEvent(QFocusEvent.Type.FocusOut))
        case "another card":
            view.scene = open_box(2, 0)
        case "not allowed":
            view.pullable = False
    hand.move(0, -60)
    hand.let_go()
    assert not pulls


def test_a_half_pulled_tab_shows_no_more_of_the_card(view, hand):
    opening = view.opening_rect().toRect()
    before = view.grab(opening).toImage()
    hand.grab(view.tab_rect())
    hand.move(0, -25)
    assert view.grab(opening).toImage() == before


def test_a_click_on_a_tilted_box_names_the_point_of_the_card(qtbot, view, hand):
    view.aiming = True
    calls = heard(view.aimed)
    hand.grab(view.opening_rect())
    hand.move(-30, 10)
    hand.let_go()
    assert view.tilt.x < 0
    assert not calls
    owl = view.scene.spots[3]
    qtbot.mouseClick(view, LEFT, pos=spot_rect(owl, view.card_rect()).center().toPoint())
    assert calls == [pytest.approx((owl.x, owl.y), abs=1)]


def test_any_place_can_be_called_by_keyboard(qtbot, view):
    view.aiming = True
    calls, owl = heard(view.aimed), view.scene.spots[3]
    for distance, back, forth in (
        (owl.x - 80, Key.Key_Left, Key.Key_Right),
        (owl.y - 60, Key.Key_Up, Key.Key_Down),
    ):
        for _ in range(round(abs(distance) / 10)):
            qtbot.keyClick(view, forth if distance > 0 else back)
    qtbot.keyClick(view, Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Key.Key_Return)
    assert view.tilt == Tilt(-0.25, 0)
    assert [spot_at(view.scene.spots, *call) for call in calls] == [owl]


def test_pointing_at_a_thing_tells_nothing_about_it(qtbot, view):
    before, words = view.grab().toImage(), view.accessibleDescription()
    for spot in view.scene.spots:
        qtbot.mouseMove(view, spot_rect(spot, view.card_rect()).center().toPoint())
        assert (view.cursor().shape(), view.toolTip()) == (Qt.CursorShape.OpenHandCursor, "")
    assert view.grab().toImage() == before
    view.scene = open_box(7, 1)
    assert view.accessibleDescription() == words


def test_closing_a_box_hides_its_card_at_once_even_with_motion(view):
    view.set_comfort(reduced_motion=False, high_contrast=False)
    view.scene = open_box(1, 1, face=Face.CLOSED)
    just_closed = view.grab().toImage()
    view.scene = BoxScene(face=Face.CLOSED, cards=3)
    assert view.at_rest
    assert view.grab().toImage() == just_closed


def test_a_resized_box_is_stretched_first_and_baked_sharp_afterwards(qtbot, view):
    view.grab()
    view.resize(720, 600)
    assert view.opening_rect().width() > 560
    assert QRectF(view.rect()).contains(view.opening_rect())
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in view.findChildren(QTimer)), timeout=30_000)
    opening = view.opening_rect().toRect()
    shown = view.grab(opening).toImage()
    assert shown == box_picture(view.scene, view.size(), 1).copy(opening).toImage().convertToFormat(
        shown.format()
    )


def test_a_box_with_no_room_still_paints(view):
    view.hide()
    view.resize(1, 1)
    assert not view.grab().isNull()


def test_the_box_describes_itself_in_the_current_language(qapp, translators, view):
    translators.switch_to("de")
    qapp.processEvents()
    assert view.accessibleName() == "Waldbox"
    assert "zwei Rahmen" in view.accessibleDescription()
    view.setAccessibleName("Ida")
    view.scene = CLOSED
    assert (view.accessibleName(), view.accessibleDescription()) == ("Ida", "Geschlossen.")
