"""The voice. Qt's speech library is loaded only when the first thing is to be said."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLocale, QObject, QTextBoundaryFinder, QTimer, Signal

from rulespal_desktop.i18n import LANGUAGE_WORDS, Language, Phrase, translate
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.sounds import quieten_audio_libraries

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_NO_VOICE = translate(
    "Speech", "This computer has no voice for {language}. {advice} Then start RulesPal again."
)
_ADVICE = {
    "win32": translate("Speech", "Add one in the Windows settings, under Time & language › Speech."),
    "darwin": translate("Speech", "Add one in System Settings, under Accessibility › Spoken Content."),
}.get(sys.platform, translate("Speech", "Install the packages speech-dispatcher and espeak-ng."))
# Some engines take these for markup. A space keeps every word in its place.
_MARKUP = str.maketrans("<>", "  ")


class Sentence(NamedTuple):
    whole: str
    start: int
    """Within `whole`, in UTF-16 units as Qt counts."""
    length: int
    text: str


class Speech(QObject):
    speaking = Signal(str, int, int)
    """The text, and the start and length of what is said now: a sentence, then, if known, each word."""
    fell_silent = Signal()
    switched_on = Signal()

    def __init__(
        self, preferences: Preferences, profiles: Profiles, notify: Callable[[Phrase], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.engine_name: str | None = None
        """None takes the system's."""
        self._preferences, self._profiles, self._notify = preferences, profiles, notify
        self._game: str | None = None
        self._sentences: deque[Sentence] = deque()
        self._current: Sentence | None = None
        self._has_begun = False
        # An engine cannot be given the next sentence while it reports the end of the last.
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._go_on)
        self._priority = Priority.LOW
        self._last: tuple[str, ...] = ()
        self._waiting: tuple[str, ...] = ()
        self._told: set[Language] = set()
        self._was_on = self.is_on
        preferences.changed.connect(self._follow_switch)
        profiles.changed.connect(self._follow_switch)

    @property
    def is_on(self) -> bool:
        """By the setting, or in a game by the assist of someone who has a seat in it."""
        settings = self._preferences.value
        seated = self._profiles.current.seated(self._game) if self._game else ()
        return not settings.muted and (bool(settings.voice) or any(each.assists.voice for each in seated))

    @property
    def is_speaking(self) -> bool:
        return self._current is not None

    def set_game(self, game: str | None) -> None:
        """Another screen opens."""
        self.stop()
        self._game, self._last = game, ()
        self._was_on = self.is_on

    def say(self, text: str | tuple[str, ...], priority: Priority = Priority.NORMAL) -> None:
        """Unasked, so only while the voice is on, and never the same twice running."""
        texts = (text,) if isinstance(text, str) else text
        if not self.is_on or not any(texts) or texts == self._last:
            return
        if not self.is_speaking or priority > self._priority or priority is Priority.HIGH:
            self._begin(texts, priority, current_language(), asked=False)
        elif priority is Priority.NORMAL:
            self._waiting = texts

    def read(self, *texts: str, language: Language | None = None) -> None:
        """On request, so at once, and also while the voice is off."""
        self._begin(texts, Priority.HIGH, language or current_language(), asked=True)

    def stop(self) -> None:
        self._next.stop()
        self._sentences.clear()
        self._waiting = ()
        if self._current and self.engine:
            self._current = None
            self.engine.stop(self.engine.BoundaryHint.Immediate)
            self.fell_silent.emit()

    @cached_property
    def engine(self) -> "QTextToSpeech | None":
        quieten_audio_libraries()
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        engine = QTextToSpeech(self.engine_name or "", self)
        # Qt falls back on its mock, which says nothing.
        if engine.state() == engine.State.Error or (engine.engine() == "mock" and not self.engine_name):
            return None
        engine.stateChanged.connect(self._follow_engine)
        engine.sayingWord.connect(self._follow_word)
        return engine

    def _begin(self, texts: tuple[str, ...], priority: Priority, language: Language, *, asked: bool) -> None:
        self.stop()
        if not (self.engine and select_voice(self.engine, language)):
            self._explain(language, asked=asked)
            return
        settings = self._preferences.value
        self.engine.setRate(settings.voice_speed)
        self.engine.setVolume(settings.voice_volume)
        self._last, self._priority = texts, priority
        self._sentences.extend(sentence for text in texts for sentence in _sentences(text))
        self._go_on()

    def _go_on(self) -> None:
        self._current = sentence = self._sentences.popleft() if self._sentences else None
        self._has_begun = False
        if sentence and self.engine:
            self.speaking.emit(sentence.whole, sentence.start, sentence.length)
            self.engine.say(sentence.text.translate(_MARKUP))
            return
        waiting, self._waiting = self._waiting, ()
        self.fell_silent.emit()
        self.say(waiting)

    def _follow_engine(self) -> None:
        if not (self.engine and self._current):
            return
        if self.engine.state() == self.engine.State.Error:
            self.stop()
        elif self.engine.state() == self.engine.State.Speaking:
            self._has_begun = True
        elif self.engine.state() == self.engine.State.Ready and self._has_begun:
            self._next.start()

    def _follow_word(self, _word: str, _utterance: int, start: int, length: int) -> None:
        if self._current:
            self.speaking.emit(self._current.whole, self._current.start + start, length)

    def _follow_switch(self) -> None:
        was_on, self._was_on = self._was_on, self.is_on
        if self._was_on and not was_on:
            self.switched_on.emit()
        elif was_on and not self._was_on:
            self.stop()

    def _explain(self, language: Language, *, asked: bool) -> None:
        """Once for good. Whoever asks to hear something is reminded, once in a run."""
        missing = self._preferences.value.voices_missing
        if language not in (self._told if asked else missing):
            self._told.add(language)
            self._preferences.update(voices_missing=tuple(sorted({*missing, language})))
            self._notify(_NO_VOICE.format(language=LANGUAGE_WORDS[language], advice=_ADVICE))


def select_voice(engine: "QTextToSpeech", language: Language) -> bool:
    """Keep the system's voice if it speaks the language, else prefer the user's region."""
    usual = QLocale(language)
    if engine.locale().language() == usual.language():
        return True
    spoken = [locale for locale in engine.availableLocales() if locale.language() == usual.language()]
    if spoken:
        engine.setLocale(next(locale for locale in (QLocale(), usual, *spoken) if locale in spoken))
    return bool(spoken)


def _sentences(text: str) -> Iterator[Sentence]:
    units = text.encode("utf-16-le", "replace")
    finder, start = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Sentence, text), 0
    while (end := finder.toNextBoundary()) > 0:
        sentence = units[2 * start : 2 * end].decode("utf-16-le").rstrip()
        if any(map(str.isalnum, sentence)):
            yield Sentence(text, start, end - start, sentence)
        start = end
