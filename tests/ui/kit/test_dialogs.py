import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton
from support.fit import misfits
from support.reading import settle

from rulespal_desktop.ui.kit.dialogs import QuestionPictures, confirm

PICTURES = QuestionPictures("schattenwald/vignettes/lost", "schattenwald/pieces/bookmark-red")


@pytest.mark.parametrize("pictures", [None, PICTURES])
@pytest.mark.parametrize(("size", "text_scale"), [((900, 480), 1), ((1366, 768), 1.3), ((1366, 768), 2)])
def test_a_question_of_any_length_is_shown_whole(window, size, text_scale, pictures):
    window.services.preferences.update(text_scale=text_scale)
    window.resize(*size)
    for sentences in (1, 2, 3, 6):
        box = confirm(window, "Is this the end of it all? " * sentences, "Yes", print, pictures)
        settle()
        label = box.findChild(QLabel, "qt_msgbox_label")
        assert label.wordWrap() or label.fontMetrics().horizontalAdvance(label.text()) <= label.width()
        assert misfits(box, QSize(*size)) == []
        box.close()


def test_a_question_in_pictures_is_agreed_to_only_by_its_own_button(window):
    agreed = []
    for key in (Qt.Key.Key_Escape, Qt.Key.Key_Return):
        box = confirm(window, "Really?", "Yes", lambda: agreed.append(True), PICTURES)
        settle()
        QTest.keyClick(box.focusWidget(), key)
        assert (box.isVisible(), agreed) == (False, [])
    box = confirm(window, "Really?", "Yes", lambda: agreed.append(True), PICTURES)
    assert box.iconPixmap().deviceIndependentSize().height() > 100
    assert min(button.height() for button in box.buttons()) >= 44
    box.findChild(QPushButton, "answer-yes").click()
    assert (box.isVisible(), agreed) == (False, [True])


def test_a_double_click_takes_the_step_once(window):
    steps = []
    box = confirm(window, "Remove it?", "Remove", lambda: steps.append("removed"))
    yes = next(button for button in box.buttons() if button.text() == "Remove")
    QTest.mouseDClick(box.windowHandle(), Qt.MouseButton.LeftButton, pos=yes.mapTo(box, yes.rect().center()))
    assert steps == ["removed"]
