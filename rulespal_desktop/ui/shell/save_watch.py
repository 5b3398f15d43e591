"""Keeps the player informed about their files: what loading found, and whether saving works."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from rulespal_desktop.files import explain
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.shell.notices import Notice, NoticeStrip


class SaveWatch(QObject):
    def __init__(
        self, window: QWidget, services: Services, strip: NoticeStrip, export: Callable[[], object]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._profiles = services.profiles
        self._preferences = services.preferences
        self._strip = strip
        self._export = export
        self._shown: Notice | None = None
        self._loss_accepted = False
        self._profiles.recovered.connect(lambda text: strip.post(Notice(text)))
        for source in (self._preferences, self._profiles):
            source.saving.trouble_changed.connect(self._show_trouble)
            for text in source.notices:
                strip.post(Notice(text))

    def lets_go(self, close: Callable[[], object]) -> bool:
        """Whether the window may close. If progress would be lost, asks first and calls `close` on a yes."""
        if self._loss_accepted or not (failure := self._profiles.saving.flush()):
            return True

        def accept_loss() -> None:
            self._loss_accepted = True
            close()

        question = self.tr("Your latest progress is not saved: {cause}. If you quit now, it is lost.")
        confirm(
            self._window, question.format(cause=say(explain(failure))), self.tr("Quit Anyway"), accept_loss
        )
        return False

    def _show_trouble(self) -> None:
        notice = self._notice(self._profiles.saving.trouble, self._preferences.saving.trouble)
        if notice != self._shown:
            self._strip.withdraw(self._shown)
            self._shown = notice
            if notice:
                self._strip.post(notice)

    def _notice(self, progress: Phrase | None, settings: Phrase | None) -> Notice | None:
        if progress:
            text = translate(
                "SaveWatch",
                "Your progress cannot be saved: {cause}. You can play on, and RulesPal keeps trying.",
            )
            return Notice(text.format(cause=progress), translate("SaveWatch", "Save a copy…"), self._export)
        if settings:
            text = translate("SaveWatch", "The settings cannot be saved: {cause}. RulesPal keeps trying.")
            return Notice(text.format(cause=settings))
        return None
