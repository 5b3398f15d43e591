import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel
from support.fit import misfits
from support.reading import settle

from rulespal_desktop.ui.kit.dialogs import confirm


@pytest.mark.parametrize(("size", "text_scale"), [((900, 480), 1), ((1366, 768), 1.3), ((1366, 768), 2)])
def test_a_question_of_any_length_is_shown_whole(window, size, text_scale):
    window.services.preferences.update(text_scale=text_scale)
    window.resize(*size)
    for sentences in (1, 2, 3, 6):
        box = confirm(window, "Is this the end of it all? " * sentences, "Yes", print)
        settle()
        label = box.findChild(QLabel, "qt_msgbox_label")
        assert label.wordWrap() or label.fontMetrics().horizontalAdvance(label.text()) <= label.width()
        assert misfits(box, QSize(*size)) == []
        box.close()
