"""The window's language. It lives where Qt keeps it: in the installed translators and the default locale."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from rulespal_desktop.i18n import Language, Localized, Phrase, language_of
from rulespal_desktop.resources import TRANSLATIONS


def current_language() -> Language:
    return language_of(QLocale().name()) or "en"


def system_language() -> Language:
    spoken = (language_of(name) for name in QLocale.system().uiLanguages())
    return next(filter(None, spoken), "en")


def say(text: Phrase | Localized) -> str:
    return text.to(current_language())


class Translators(QObject):
    """Our catalogues and Qt's own. Switching them sends every widget a LanguageChange event."""

    def switch_to(self, language: Language) -> None:
        system = QLocale.system()
        # Keep the user's region, for dates and paper, when it goes with the language.
        QLocale.setDefault(system if language_of(system.name()) == language else QLocale(language))
        for translator in self.findChildren(QTranslator):
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()
        own = sorted(str(path) for path in TRANSLATIONS.glob(f"*_{language}.qm"))
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for path in (f"{qt_folder}/qtbase_{language}.qm", *own):
            translator = QTranslator(self)
            if translator.load(path):
                QCoreApplication.installTranslator(translator)


def short_name(name: str, longest: int = 24) -> str:
    """For a name inside a sentence, which a very long one would push off the page."""
    return name if len(name) <= longest else f"{name[: longest - 1]}…"
