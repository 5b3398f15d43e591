"""The opt-in to matching by meaning, in the chat and in the settings. Nothing is downloaded unasked."""

from PySide6.QtWidgets import QWidget

from rulespal_desktop.rulebook.semantic.models import DEFAULTS, MEGABYTE
from rulespal_desktop.ui.kit.controls import Button, em, quiet_label
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.progress_row import ProgressRow
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.services.rulebooks.meaning import MeaningModels


class MeaningBar(Retranslating, QWidget):
    def __init__(self, models: MeaningModels) -> None:
        super().__init__()
        self._models = models
        self._book_id = ""
        self.status = quiet_label()
        self.progress = ProgressRow("cancel-meaning")
        self.button = Button("by-meaning", "", "plain", 1.9)
        self.button.setAutoDefault(False)
        hbox((self.status, 1), (self.progress, 1), self.button, on=self, margins=0)
        self.button.clicked.connect(self._toggle)
        self.progress.cancel.clicked.connect(models.turn_off)
        models.changed.connect(self.retranslate)
        self.retranslate()

    def show_book(self, book_id: str) -> None:
        self._book_id = book_id
        self.retranslate()

    def retranslate(self) -> None:
        models = self._models
        self.progress.setVisible(models.step is not None)
        self.button.setVisible(models.step is None)
        self.progress.set_names(self.tr("Match by meaning"), self.tr("Cancel"))
        self.progress.show_share(models.share)
        if models.step == "downloading":
            self.status.setText(self.tr("Downloading the models…"))
        elif models.step:
            self.status.setText(self.tr("Reading the book…"))
        elif models.is_on(self._book_id):
            self.status.setText(self.tr("By words and meaning."))
            self.button.set_caption(self.tr("By words only"))
        elif models.files.is_begun():
            self.status.setText(self.tr("By words only."))
            self.button.set_caption(self.tr("Resume the download"))
        else:
            self.status.setText(self.tr("By words only."))
            self.button.set_caption(self.tr("Match by meaning…"))

    def _toggle(self) -> None:
        models = self._models
        if models.is_on(self._book_id):
            models.turn_off()
        elif models.files.is_complete() or models.files.is_begun():
            models.turn_on()
        else:
            consent = self.tr(
                "Two language models find passages that use other words than your question, or the other "
                "language. They run on this computer, and the answers are still quotations.\n\n"
                "They are downloaded once from huggingface.co: {download} MB, of which {kept} MB stay on "
                "the disk. Neither your books nor your questions are sent.\n\n"
                "Both are under the Apache 2.0 licence. One was trained on MS MARCO, data that Microsoft "
                "offers for non-commercial research only."
            )
            download, kept = (
                round(models.files.bytes_to_download() / MEGABYTE),
                DEFAULTS.kept_size // MEGABYTE,
            )
            verb = self.tr("Download {size} MB").format(size=download)
            box = confirm(self, consent.format(download=download, kept=kept), verb, models.turn_on)
            box.setWindowTitle(self.tr("Match by meaning"))


class MeaningSettings(Retranslating, QWidget):
    def __init__(self, models: MeaningModels) -> None:
        super().__init__()
        self._models = models
        self.space = quiet_label()
        self.free = Button("free-models", "bin", "plain", 1.9)
        self.free.setAutoDefault(False)
        vbox(MeaningBar(models), hbox((self.space, 1), self.free), on=self, margins=0, spacing=em(self, 0.4))
        self.free.clicked.connect(self._ask_to_free)
        models.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        used = self._models.files.bytes_used()
        taken = self.tr("The models take {size} MB.").format(size=max(round(used / MEGABYTE), 1))
        self.space.setText(taken if used else self.tr("No models are on this computer."))
        self.free.set_caption(self.tr("Free the space…"))
        self.free.setVisible(bool(used))

    def _ask_to_free(self) -> None:
        question = self.tr("Remove the models? To match by meaning again, you have to download them again.")
        confirm(self, question, self.tr("Remove"), self._models.free)
