"""Who made the games, what this app is and is not, and the licences."""

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialogButtonBox, QTabWidget, QTextBrowser, QWidget

from rulespal_desktop import __version__
from rulespal_desktop.resources import resource_path
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.controls import Picture, em, quiet_label, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.shell.dialogs.base import ShellDialog

LIBRARIES = {
    "Python": "PSF-2.0",
    "chardet": "0BSD",
    "filelock": "MIT",
    "httpx2": "BSD-3-Clause",
    "huggingface-hub": "Apache-2.0",
    "mammoth": "BSD-2-Clause",
    "odfdo": "Apache-2.0",
    "markdown-it-py": "MIT",
    "msgspec": "BSD-3-Clause",
    "numpy": "BSD-3-Clause",
    "onnx": "Apache-2.0",
    "onnxruntime": "MIT",
    "pillow": "MIT-CMU",
    "platformdirs": "MIT",
    "pymunk": "MIT",
    "pypdfium2": "BSD-3-Clause, Apache-2.0",
    "PyStemmer": "MIT, BSD",
    "qasync": "BSD-2-Clause",
    "rapidfuzz": "MIT",
    "selectolax": "MIT",
    "sentencepiece": "Apache-2.0",
    "tesserocr": "MIT, Apache-2.0",
    "tokenizers": "Apache-2.0",
    "tqdm": "MPL-2.0, MIT",
}


class AboutDialog(ShellDialog):
    def __init__(self, folders: Folders, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About RulesPal"))
        name = plain_label("RulesPal")
        set_heading_font(name, self, 2)
        version = quiet_label()
        version.setText(self.tr("Version {version}, with Qt {qt}").format(version=__version__, qt=qVersion()))
        version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        titles = vbox(name, version, spacing=0)
        header = hbox(Picture("app-icon", 4), (titles, 1))
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName(self.tr("About RulesPal"))
        for title, text in ((self.tr("Credits"), self._credits()), (self.tr("Licences"), self._licences())):
            page = QTextBrowser(openExternalLinks=True)
            page.setAccessibleName(title)
            page.document().setDocumentMargin(em(self, 0.8))
            page.setMarkdown(text)
            tabs.addTab(page, title)
        vbox(header, (tabs, 1), on=self.content, spacing=em(self, 0.8))
        files = self.buttons.addButton(self.tr("Show &My Files"), QDialogButtonBox.ButtonRole.HelpRole)
        files.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folders.data)))
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        self.fit(38, 27)

    def _credits(self) -> str:
        paragraphs = (
            self.tr(
                "**Schattenwald** is a game by Florian Nadler, "
                "illustrated by Paul Nicholls and published by Kosmos."
            ),
            self.tr("**Köttel-Alarm** is a game by Stefan Dorra and Manfred Reindl, published by Kosmos."),
            self.tr(
                "**This is an unofficial adaptation.** It is not licensed or endorsed by the games’ "
                "authors, by Kosmos, or by Aardman Animations, whose Shaun the Sheep the printed "
                "Köttel-Alarm features. "
                "The rulebooks’ wording, chapters, pictures and sounds in this app are our own."
            ),
            self.tr("Your profiles, rulebooks and questions stay on this computer."),
        )
        return "\n\n".join(paragraphs)

    def _licences(self) -> str:
        paragraphs = (
            self.tr("RulesPal’s code, texts, pictures and sounds are under the MIT licence."),
            self.tr(
                "It uses Qt and Qt for Python under the GNU Lesser General Public License, version 3. "
                "You may replace these libraries with your own builds. "
                "Their source is at <https://code.qt.io>."
            ),
            self.tr("It also builds on:"),
            "\n".join(f"- {library} ({licence})" for library, licence in LIBRARIES.items()),
            self.tr("The display font is Averia Serif Libre, under this licence:"),
            resource_path("fonts", "OFL.txt").read_text(encoding="utf-8").replace("\n---", "\n\n---"),
        )
        return "\n\n".join(paragraphs)
