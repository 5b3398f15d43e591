"""What the voice says at the table. An instruction is read once; a tap on it reads it again."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication

from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.items.prompt import Prompt
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.models.words import thing_name
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.teaching.teacher import TableTeacher
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandButton
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.takers import Taker
from rulespal_desktop.ui.services.container import Services

# "Ada, your turn." is worth hearing every time.
_FEW_WORDS = 4


class TableNarrator(QObject):
    def __init__(
        self,
        services: Services,
        table: TableView,
        models: TableModels,
        page: ChapterPage,
        teacher: TableTeacher,
    ) -> None:
        super().__init__(table)
        self._speech, self._table, self._models = services.speech, table, models
        self._title, self._teacher = page.title, teacher
        self._heard: set[str] = set()
        self._last = Prompt("")
        # Queued, so that of the prompts that one move passes through only the last is read.
        for signal in (models.prompt.value_changed, services.speech.switched_on, teacher.finished):
            signal.connect(self.read_the_prompt, Qt.ConnectionType.QueuedConnection)
        models.boxes.found.connect(self._name_the_find)
        services.devices.tapped.connect(self._name_the_piece)

    def read_the_prompt(self) -> None:
        prompt, interaction = self._models.prompt.value, self._models.interaction
        silent = self._teacher.teaching or not (self._speech.is_on and self._table.isVisible())
        names_a_find = interaction.found and prompt.picture == pictures.of(interaction.found)
        if silent or prompt == self._last or (names_a_find and not interaction.remark):
            return
        last, self._last = self._last, prompt
        if interaction.remark:
            self._speech.say(prompt.text, Priority.HIGH)
            return
        # While the guide runs, the upper line only counts its moves.
        news = "" if prompt.news == last.news or self._models.guide.lesson else prompt.news
        brief = len(prompt.text.split()) <= _FEW_WORDS or interaction.mode is Mode.WATCHING
        text = prompt.text if prompt.text not in self._heard or (brief and prompt.text != last.text) else ""
        self._heard.add(prompt.text)
        urgent = prompt.alarming or interaction.mode in (Mode.ENDED, Mode.LOST)
        self._speech.say(f"{news} {text}".strip(), Priority.HIGH if urgent else Priority.NORMAL)

    def _name_the_find(self) -> None:
        if thing := self._models.interaction.found:
            self._name(say(thing_name(thing)))

    def _name_the_piece(self, point: QPoint) -> None:
        """A button that works is answered by what it does."""
        touched = QApplication.widgetAt(point)
        if self._teacher.teaching or not (touched and self._table.isAncestorOf(touched)):
            return
        if touched is self._table.page:
            self._name(say(self._title))
        elif isinstance(touched, Piece) and not (
            isinstance(touched, CommandButton | Taker) and touched.isEnabled()
        ):
            self._name(touched.accessibleName())

    def _name(self, name: str) -> None:
        if self._speech.is_on:
            self._speech.read(name)
