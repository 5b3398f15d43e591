"""Keeps the window's language in step with the setting."""

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.i18n import Language
from rulespal_desktop.ui.kit.language import Translators, system_language
from rulespal_desktop.ui.services.preferences import Preferences


class LanguageSwitch(QObject):
    """A language asked for at launch holds until the player chooses one, and is not stored."""

    # With the new language.
    switched = Signal(str)

    def __init__(self, preferences: Preferences, asked: Language | None, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translators = Translators(self)
        self._setting = preferences.value.language
        self._spoken: Language | None = None
        self.choice: Language | None = None
        self.speak(asked or self._setting)
        preferences.changed.connect(self._follow_setting)

    def speak(self, choice: Language | None) -> None:
        """None is the system's language."""
        self.choice = choice
        if (language := choice or system_language()) != self._spoken:
            self._spoken = language
            self._translators.switch_to(language)
            self.switched.emit(language)

    def choose(self, choice: Language | None) -> None:
        self.speak(choice)
        self._preferences.update(language=choice)

    def _follow_setting(self) -> None:
        if self._preferences.value.language != self._setting:
            self._setting = self._preferences.value.language
            self.speak(self._setting)
