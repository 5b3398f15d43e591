"""The bookmark and the bonus page of a printed Schattenwald, kept by hand."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QRadioButton

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.tabletop.set_up import CHAPTERS, next_chapter
from rulespal_desktop.ui.kit import art, dialogs
from rulespal_desktop.ui.kit.controls import Button, Card, em, quiet_label
from rulespal_desktop.ui.kit.layouts import Child, hbox, vbox
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.schattenwald.helper.bonus_checklist import BonusChecklist
from rulespal_desktop.ui.schattenwald.models.bonus_page import BonusPageModel
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import ArtView, HelperTab, label_box, number_box, show_number
from rulespal_desktop.ui.services.launch import RuleLink


class ProgressTab(HelperTab):
    title = translate("TableHelperScreen", "Bookmark and bonus page")
    icon = "schattenwald/pieces/bookmark-green"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._done: list[Progress] = []
        self._undone: list[Progress] = []
        services.profiles.leaving.connect(self._forget_steps)
        vbox(self._bookmark_card(), (self._bonus_card(), 1), on=self, spacing=em(self, 0.7))
        self.retranslate()

    @property
    def _progress(self) -> Progress:
        return self.services.profiles.record(Record).tabletop.progress

    def printout(self) -> BonusSheet:
        """Of the printed game, whatever this team has done on screen."""
        profile = self.services.profiles.checked()
        return BonusSheet(profile.with_record(Record(tabletop=profile.record(Record).tabletop)))

    def undo_text(self) -> str | None:
        return self._step_name(self._done[-1]) if self._done else None

    def redo_text(self) -> str | None:
        return self._step_name(self._undone[-1]) if self._undone else None

    def undo(self) -> None:
        self._undone.append(self._progress)
        self._keep(self._done.pop())

    def redo(self) -> None:
        self._done.append(self._progress)
        self._keep(self._undone.pop())

    def set_narrow(self, narrow: bool) -> None:
        super().set_narrow(narrow)
        self.grid.set_upright(narrow)

    def help_link(self) -> RuleLink:
        return RuleLink("schattenwald", "the-bonus" if self.grid.hasFocus() else "playing-another-time")

    def retranslate(self) -> None:
        self._bookmark_heading.setText(self.tr("Bookmark"))
        label_box(self._chapter_label, self.chapter, self.tr("Chapter last played"))
        self.chapter.setSpecialValueText(self.tr("none yet"))
        self.green.setText(self.tr("Green: won"))
        self.red.setText(self.tr("Red: lost"))
        self._bonus_heading.setText(self.tr("Bonus page"))
        self._hint.setText(self.tr("Click an ingredient to mark it, and again to take the mark back."))
        self.grid.setAccessibleName(self.tr("Bonus page"))
        self._marks.retranslate()
        self._print.set_caption(self.tr("Print…"), self.tr("Print the bonus page"))
        self.refresh()

    def refresh(self) -> None:
        bookmark, page = self._progress.bookmark, self._progress.bonus_page
        show_number(self.chapter, bookmark.chapter if bookmark else 0)
        (self.red if bookmark and not bookmark.won else self.green).setChecked(True)
        for side in (self.green, self.red):
            side.setEnabled(bookmark is not None)
        self.outlook.setText(self._outlook())
        self._marks.show_progress(self._progress)
        opened, sealed = self.tr("Bonus envelope {number}: open"), self.tr("Bonus envelope {number}: sealed")
        for number, (picture, label) in enumerate(self._envelopes, 1):
            is_open = number <= len(page.perks)
            picture.show_art("schattenwald/pieces/" + ("envelope-open" if is_open else "bonus-envelope"))
            label.setText((opened if is_open else sealed).format(number=number))

    def _outlook(self) -> str:
        bookmark, number = self._progress.bookmark, next_chapter(self._progress)
        if number is None:
            return self.tr("All chapters won!")
        again = bookmark and not bookmark.won
        return (
            self.tr("Next: chapter {number} again") if again else self.tr("Next: chapter {number}")
        ).format(number=number)

    def _bookmark_card(self) -> Card:
        self._bookmark_heading, self.outlook = self.heading(1.4), self.heading(1.2)
        self._chapter_label = plain_label()
        self.chapter = number_box(0, CHAPTERS, "chapter")
        self.chapter.valueChanged.connect(self._move_bookmark)
        self.green, self.red = QRadioButton(), QRadioButton()
        controls = self.folding(hbox(self._chapter_label, self.chapter, spacing=em(self, 0.9)))
        for side, name in ((self.green, "green"), (self.red, "red")):
            side.setObjectName(f"bookmark-{name}")
            side.setIcon(art.icon(f"schattenwald/pieces/bookmark-{name}"))
            side.setIconSize(QSize(em(self, 2.4), em(self, 2.4)))
            side.clicked.connect(self._move_bookmark)
            controls.addWidget(side)
        controls.addStretch()
        top = self.folding(hbox((self._bookmark_heading, 1), self.outlook))
        return self._card(top, controls)

    def _bonus_card(self) -> Card:
        self._bonus_heading, self._hint = self.heading(1.4), quiet_label()
        self._print = Button("print-bonus-page")
        self._print.clicked.connect(lambda: self.services.navigator.show_print_preview(self.printout()))
        self._marks = BonusPageModel(self._progress, self)
        self.grid = BonusChecklist(self._marks)
        self.grid.toggled.connect(self._toggle_mark)
        self._envelopes = [(ArtView(2.8), plain_label(wrap=True)) for _ in Perk]
        top = hbox(self._bonus_heading, (self._hint, 1), self._print, spacing=em(self))
        bottom = self.folding(hbox(*((hbox(picture, (label, 1)), 1) for picture, label in self._envelopes)))
        return self._card(self.folding(top), (self.grid, 1), bottom)

    def _card(self, *content: Child) -> Card:
        card = Card()
        vbox(*content, on=card, margins=(em(self), em(self, 0.6), em(self), em(self, 0.6)))
        return card

    def _move_bookmark(self) -> None:
        number = self.chapter.value()
        self._store(
            self._progress.with_bookmark(Bookmark(number, self.green.isChecked()) if number else None)
        )
        announce(self, self.outlook.text())

    def _toggle_mark(self, section: int, name: str) -> None:
        before, ingredient = self._progress.bonus_page, Ingredient(name)
        self._store(self._progress.with_mark(section, ingredient, not before.is_marked(section, ingredient)))
        opened = len(self._progress.bonus_page.perks)
        if opened > len(before.perks):
            self.services.sounds.play("schattenwald/envelope")
            news = self.tr("Section {section} is full. Open bonus envelope {number}!")
            box = dialogs.tell(self, news.format(section=section + 1, number=opened))
            side = QSize(em(self, 5), em(self, 5))
            box.setIconPixmap(art.pixmap("schattenwald/pieces/envelope-open", side, self.devicePixelRatioF()))
        else:
            self.services.sounds.play("schattenwald/mark")

    def _store(self, progress: Progress) -> None:
        if progress != self._progress:
            self._undone.clear()
            self._done.append(self._progress)
            self._keep(progress)

    def _keep(self, progress: Progress) -> None:
        profiles = self.services.profiles
        profiles.keep(profiles.record(Record).with_tabletop(progress=progress))
        self.commands_changed.emit()

    def _step_name(self, other: Progress) -> str:
        same_marks = other.bonus_page == self._progress.bonus_page
        return self.tr("Move the bookmark") if same_marks else self.tr("Mark")

    def _forget_steps(self) -> None:
        self._done, self._undone = [], []
        self.commands_changed.emit()
