"""Search as you type: the field, the hits, and the steps from one match to the next."""

import asyncio

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QWidget

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.search.finder import Hit
from rulespal_desktop.ui.kit.controls import Button, quiet_label
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.rulebook.query_field import QueryField
from rulespal_desktop.ui.rulebook.search.hits import HitList
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.rulebooks.searcher import Findings, Mark


class SearchPane(Retranslating, QWidget):
    """Holds the results. Its owner places `field` where it is always in view."""

    marks_changed = Signal()
    led_to = Signal(str, str)  # A book and a section. `current` is the match there, if it has one.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.findings = Findings()
        self.current: Mark | None = None
        self._tasks = services.tasks
        self._rulebooks = rulebooks = services.rulebooks
        self._book: Book | None = None
        self._language: Language = "en"
        self._task: asyncio.Task[None] | None = None
        self._awaited = ""  # A section that was opened for a hit in it.
        self.field = QueryField("search")
        self.field.setClearButtonEnabled(True)
        self.hit_list = HitList(rulebooks)
        self.status = quiet_label(wrap=False)
        self.everywhere = QCheckBox()
        self.previous, self.next = Tool("previous-match", "up"), Tool("next-match", "down")
        self.unfold = Button("search-folded", "lock", "quiet", 2)

        self.field.textChanged.connect(lambda: self._search(lead=True))
        self.field.returnPressed.connect(self._enter)
        self.field.stepped.connect(self._step_hit)
        self.everywhere.toggled.connect(lambda: self._search(lead=False))
        self.hit_list.chosen.connect(lambda row: self._lead_to(self.hit_list.hits.rows[row]))
        self.previous.clicked.connect(lambda: self.step(-1))
        self.next.clicked.connect(lambda: self.step(1))
        self.unfold.clicked.connect(lambda: self._book and rulebooks.spoilers.unfold(self._book))
        rulebooks.searcher.indexing.connect(self._show_indexing)

        row = hbox(self.everywhere, STRETCH, self.status, self.previous, self.next, spacing=0)
        vbox(row, (self.hit_list, 1), self.unfold, on=self, margins=0, spacing=2)
        self.retranslate()

    @property
    def is_active(self) -> bool:
        return bool(self.field.text().strip())

    def retranslate(self) -> None:
        self.field.set_prompt(self.tr("Search the text"))
        self.everywhere.setText(self.tr("All books"))
        self.hit_list.setAccessibleName(self.tr("Search results"))
        self.previous.set_name(self.tr("Previous match"))
        self.next.set_name(self.tr("Next match"))
        self.unfold.set_caption(self.tr("Show hits in later rules"))
        self._show_status()

    def search_in(self, book: Book, language: Language) -> None:
        """The book, its language or its folds have changed."""
        self._book, self._language = book, book.edition(language).language
        self.findings, self.current = Findings(), None
        self._search(lead=False)

    def take_query(self, query: str, section_id: str) -> None:
        """Highlight a query without leaving the section that the reader was sent to."""
        self.field.setText(query)
        self._awaited = section_id if query else ""
        self._search(lead=False)

    def step(self, direction: int) -> None:
        marks = self._own_marks()
        if marks and self._book:
            at = marks.index(self.current) + direction if self.current in marks else min(direction, 0)
            self.current = marks[at % len(marks)]
            self._select(self._book.id, self.current.section)
            self._arrive(self._book.id, self.current.section)
            announce(self, self.status.text())

    def _search(self, *, lead: bool) -> None:
        if self._task:
            self._task.cancel()
        if self._book and self.is_active:
            self._task = self._tasks.spawn(self._find(self._book, self.field.text(), lead), self)
        else:
            self._show(Findings(), ())

    async def _find(self, book: Book, query: str, lead: bool) -> None:
        searcher, everywhere = self._rulebooks.searcher, self.everywhere.isChecked()
        findings = await searcher.in_book(book, query, self._language)
        hits = await searcher.in_library(query, self._language) if everywhere else findings.hits
        self._show(findings, hits)
        # Typing must not carry the reader off into another book.
        if lead and hits and hits[0].book == book.id:
            self._lead_to(hits[0])
        elif book.edition(self._language).original:
            # On a page the words may stand far from their heading.
            for hit in (hit for hit in findings.hits if hit.section == self._awaited):
                self._select(hit.book, hit.section)
                self._lead_to(hit)
        self._awaited = ""
        announce(self, self.tr("%n section(s) found", "", len(hits)))

    def _show(self, findings: Findings, hits: tuple[Hit, ...]) -> None:
        self.findings, self.current = findings, None
        if hits != tuple(self.hit_list.hits.rows) or self.hit_list.names_books != self.everywhere.isChecked():
            self.hit_list.show_hits(hits, name_books=self.everywhere.isChecked())
        self._show_status()
        self.marks_changed.emit()

    def _enter(self) -> None:
        row = self.hit_list.currentIndex().row()
        if self.current is None and row >= 0:
            self._lead_to(self.hit_list.hits.rows[row])
        else:
            self.step(-1 if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier else 1)

    def _step_hit(self, direction: int) -> None:
        if hits := self.hit_list.hits.rows:
            hit = hits[(self.hit_list.currentIndex().row() + direction) % len(hits)]
            self._select(hit.book, hit.section)
            self._lead_to(hit)

    def _lead_to(self, hit: Hit) -> None:
        here = self._book is not None and hit.book == self._book.id
        marks = [mark for mark in self._own_marks() if here and mark.section == hit.section]
        self.current = max(marks, key=lambda mark: (mark.in_title, mark.end - mark.start), default=None)
        if (place := self.hit_list.hits.place_of(hit)) and place.mark in marks:
            self.current = place.mark
        self._awaited = "" if here else hit.section
        self._arrive(hit.book, hit.section)

    def _arrive(self, book_id: str, section_id: str) -> None:
        self._show_status()
        self.led_to.emit(book_id, section_id)

    def _select(self, book_id: str, section_id: str) -> None:
        for row, hit in enumerate(self.hit_list.hits.rows):
            if (hit.book, hit.section) == (book_id, section_id):
                self.hit_list.setCurrentIndex(self.hit_list.hits.index(row))

    def _own_marks(self) -> list[Mark]:
        return [mark for mark in self.findings.marks if mark.language == self._language]

    def _show_status(self) -> None:
        marks = self._own_marks()
        if self.current in marks:
            text = self.tr("{at} of {all}").format(at=marks.index(self.current) + 1, all=len(marks))
        elif hits := self.hit_list.hits.rows:
            text = self.tr("%n section(s)", "", len(hits))
        else:
            text = self.tr("Nothing found")
        self.status.setText(f"{text} ")
        self.previous.setEnabled(bool(marks))
        self.next.setEnabled(bool(marks))
        self.unfold.setVisible(self.findings.folded > 0)

    def _show_indexing(self, done: int, total: int) -> None:
        self.status.setText(self.tr("Indexing {done}/{total}").format(done=done, total=total))
