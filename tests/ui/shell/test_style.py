import pytest
from PySide6.QtWidgets import QFileDialog, QToolButton

from rulespal_desktop.ui.shell.style import ClearStyle
from rulespal_desktop.ui.shell.theme import DARK, palette_of


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
def test_the_arrows_of_the_file_dialog_are_light_in_the_dark(qtbot, tmp_path, name):
    dialog = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    dialog.setPalette(palette_of(DARK))
    button, style = dialog.findChild(QToolButton, name), ClearStyle("fusion")
    style.setParent(dialog)
    button.setStyle(style)
    button.setEnabled(True)
    image = button.grab().toImage()
    colours = {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}
    assert DARK.text in colours
    assert "#000000" not in colours
