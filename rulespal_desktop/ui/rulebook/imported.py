"""The user's own rulebooks on the library screen: import, open, manage, and search all books."""

import asyncio
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QStackedLayout, QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.storage.books.library import WHOLE_LIBRARY, Entry
from rulespal_desktop.ui.kit.controls import Button, Picture, em, quiet_label
from rulespal_desktop.ui.kit.language import current_language, say
from rulespal_desktop.ui.kit.layouts import STRETCH, add, hbox, vbox
from rulespal_desktop.ui.kit.progress_row import ProgressRow
from rulespal_desktop.ui.kit.widgets import Retranslating, announce
from rulespal_desktop.ui.rulebook.book_list import BookList
from rulespal_desktop.ui.rulebook.book_menu import BookMenu
from rulespal_desktop.ui.rulebook.file_dialog import choose_files
from rulespal_desktop.ui.rulebook.query_field import QueryField
from rulespal_desktop.ui.rulebook.toolbar import Tool
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.search.hits import HitList


class _DropZone(QWidget):
    """What stands in the place of an empty list: a word on what to do, under a picture if there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.text = quiet_label()
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._owl = Picture("schattenwald/animals/owl", 4.5)
        column = vbox(STRETCH, on=self)
        column.addWidget(self._owl, 0, Qt.AlignmentFlag.AlignHCenter)
        add(column, self.text, STRETCH)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._owl.setVisible(self.height() > em(self, 10))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().mid(), 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(1, 3, -1, -3), em(self, 0.55), em(self, 0.55)
            )


class ImportedBooks(Retranslating, QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._rulebooks = rulebooks = services.rulebooks
        self._searching: asyncio.Task[None] | None = None
        rulebooks.refresh()
        self.field = QueryField("search-library")
        self.field.setClearButtonEnabled(True)
        self.books = BookList(rulebooks)
        self.books.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.hit_list: HitList | None = None
        self.message = _DropZone()
        self.add = Button("import", "add")
        self.manage = Tool("manage-books", "dots")
        self.status = quiet_label(wrap=False)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = ProgressRow("cancel-import")
        self._prompts = vbox(margins=0)
        self.ask_all = Button("ask-shelf", "chat", lines=2.1)
        self._lay_out()

        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(
            lambda: self.hit_list and self._open_hit(self.hit_list.currentIndex().row())
        )
        self.field.stepped.connect(lambda: (self._middle.currentWidget() or self).setFocus())
        self.books.chosen.connect(lambda row: services.navigator.read(RuleLink(rulebooks.model.rows[row].id)))
        self.books.customContextMenuRequested.connect(self._offer_menu_at)
        self.add.clicked.connect(lambda: choose_files(rulebooks, self.window()))
        self.manage.clicked.connect(
            lambda: self.offer_menu(self.manage.mapToGlobal(self.manage.rect().bottomLeft()))
        )
        self.progress.cancel.clicked.connect(rulebooks.imports.cancel)
        self.ask_all.clicked.connect(self._ask_shelf)
        rulebooks.imports.changed.connect(self._show_import)
        rulebooks.imports.ended.connect(self._show_outcome)
        rulebooks.book_arrived.connect(self._select)
        rulebooks.model.rowsInserted.connect(self._show_books)
        rulebooks.model.rowsRemoved.connect(self._show_books)
        rulebooks.recogniser.changed.connect(self._add_prompts)
        self._add_prompts()
        self.setFocusProxy(self.field)
        self.retranslate()

    def retranslate(self) -> None:
        self.field.set_prompt(self.tr("Search all rulebooks"))
        self.books.setAccessibleName(self.tr("Your rulebooks"))
        self.add.set_caption(self.tr("Import a rulebook…"))
        self.manage.set_name(self.tr("Rename, pair or remove the selected book"))
        self.progress.set_names(self.tr("Import"), self.tr("Cancel the import"))
        self.ask_all.set_caption(self.tr("Ask"), self.tr("Ask all rulebooks"))
        self.ask_all.setToolTip(self.tr("Ask all rulebooks"))
        self._rulebooks.model.retranslate()
        self._show_import()
        self._search()

    def offer_menu(self, place: QPoint) -> BookMenu:
        menu = BookMenu(self._services, self._marked(), self)
        menu.popup(place)
        return menu

    def _lay_out(self) -> None:
        self._middle = QStackedLayout()
        buttons = hbox((self.add, 1), self.manage)
        column = vbox(hbox((self.field, 1), self.ask_all), (self._middle, 1), on=self, margins=0)
        # Only now: a stack that has no parent yet would show its first widget as a window.
        self._middle.addWidget(self.books)
        self._middle.addWidget(self.message)
        add(column, self.status, self.progress, self._prompts, buttons)
        self.books.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def _ask_shelf(self) -> None:
        self._services.navigator.read(RuleLink(WHOLE_LIBRARY, tab="chat", query=self.field.text()))

    def _marked(self) -> Entry:
        return self._rulebooks.model.rows[max(0, self.books.currentIndex().row())]

    def _offer_menu_at(self, place: QPoint) -> None:
        if self._rulebooks.model.rows:
            self.offer_menu(self.books.viewport().mapToGlobal(place))

    def _select(self, book_id: str) -> None:
        for row, entry in enumerate(self._rulebooks.model.rows):
            if entry.id == book_id:
                self.field.clear()
                self.books.setCurrentIndex(self._rulebooks.model.index(row))

    def _show_import(self) -> None:
        imports = self._rulebooks.imports
        if imports.current and self.progress.isHidden():
            QTimer.singleShot(0, self, self._scroll_into_view)
        for widget in (self.status, self.progress):
            widget.setVisible(imports.current is not None)
        if imports.current:
            from rulespal_desktop.rulebook.importers.files import readable_name

            self.status.setText(self.tr("Reading {file}…").format(file=readable_name(imports.current.name)))
            self.progress.show_share(imports.share)

    def _show_outcome(self, _: str, outcome: Phrase | None) -> None:
        if outcome:
            self.status.setText(say(outcome))
            self.status.setVisible(not self._rulebooks.imports.unconfirmed)
            announce(self, say(outcome))
            QTimer.singleShot(0, self, self._scroll_into_view)

    def _scroll_into_view(self) -> None:
        """In a small window the books lie below the games."""
        for area in self.window().findChildren(QScrollArea):
            if area.isAncestorOf(self):
                area.ensureWidgetVisible(self.add)

    def _show_books(self) -> None:
        has_books = bool(self._rulebooks.model.rows)
        self.manage.setVisible(has_books and not self.field.text().strip())
        if has_books and not self.books.currentIndex().isValid():
            self.books.setCurrentIndex(self._rulebooks.model.index(0))
        if not self.field.text().strip():
            self._say(
                self.tr("Drop a rulebook here to read, search and ask it: PDF, photo, Word, HTML or text.")
            )
            if has_books:
                self._middle.setCurrentWidget(self.books)

    def _add_prompts(self) -> None:
        """Made when there is first something to ask or tell, to keep them off the launch path."""
        rulebooks = self._rulebooks
        if not self._prompts.count() and (rulebooks.imports.unconfirmed or rulebooks.recogniser.pending):
            from rulespal_desktop.ui.rulebook.recognition_row import RecognitionRow
            from rulespal_desktop.ui.rulebook.title_check import TitleCheck

            check = TitleCheck(rulebooks, self)
            add(self._prompts, check, RecognitionRow(rulebooks, self))
            check.asked.connect(self._select)
            check.ask()

    def _say(self, text: str) -> None:
        self.message.text.setText(text)
        self._middle.setCurrentWidget(self.message)

    def _search(self) -> None:
        if self._searching:
            self._searching.cancel()
        self._show_books()
        if self.field.text().strip():
            self._searching = self._services.tasks.spawn(self._find(self.field.text()), self)

    async def _find(self, query: str) -> None:
        hit_list = self._hit_list()
        hits = await self._rulebooks.searcher.in_library(query, current_language())
        hit_list.show_hits(hits, name_books=True)
        if hits:
            self._middle.setCurrentWidget(hit_list)
        else:
            self._say(self.tr("Nothing found"))

    def _hit_list(self) -> "HitList":
        """Made at the first search, to keep the search's code off the launch path."""
        from rulespal_desktop.ui.rulebook.search.hits import HitList

        if self.hit_list is None:
            self.hit_list = HitList(self._rulebooks)
            self.hit_list.setAccessibleName(self.tr("Search results"))
            self.hit_list.setSizePolicy(self.books.sizePolicy())
            self.hit_list.chosen.connect(self._open_hit)
            self._middle.addWidget(self.hit_list)
            self.setTabOrder(self.books, self.hit_list)
            self._rulebooks.searcher.indexing.connect(self._show_indexing)
        return self.hit_list

    def _show_indexing(self, done: int, total: int) -> None:
        if self.field.text().strip() and total > 3:
            self._say(self.tr("Indexing the books: {done} of {total}").format(done=done, total=total))

    def _open_hit(self, row: int) -> None:
        if self.hit_list and self._middle.currentWidget() is self.hit_list and row >= 0:
            hit = self.hit_list.hits.rows[row]
            self._services.navigator.read(RuleLink(hit.book, hit.section, query=self.field.text()))
