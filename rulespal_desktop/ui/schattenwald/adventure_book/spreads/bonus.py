"""The bonus page: whose turn it is to mark, the three bonus envelopes, and the boxes."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.schattenwald.campaign.progress import Claim
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.album import Album
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import (
    BookButton,
    BookPictureButton,
    MainButton,
)
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.envelope import Envelope, Gift
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note
from rulespal_desktop.ui.schattenwald.explanations import PERKS
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.bonus_page import BonusPageModel
from rulespal_desktop.ui.schattenwald.models.pages import bookmarked_page
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services

_TILES_IN_A_ROW = 6


class BonusSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics) -> None:
        super().__init__(adventure, services, metrics)
        self._model = BonusPageModel(adventure.progress, self)
        self._album = Album(metrics, self._model)
        self._album.picked.connect(self._mark)
        self._turn, self._perks = elements.Slot(), elements.Slot()
        self._perks_before = adventure.progress.bonus_page.perks
        self._main = MainButton(metrics, "", self._go_on)
        title = elements.title_block(metrics, self.tr("Nothing goes to waste"), self.tr("Bonus page"))
        self.left.write(title, (self._turn, 1), self._perks)
        printing = BookButton(
            metrics, "print", self.tr("Print…"), services.navigator.print_bonus_page, pictures.tool("print")
        )
        self.left.write_foot(elements.row(metrics.px(4), printing, self._main))
        self.right.write(self._album)

    def refresh(self) -> None:
        progress = self.adventure.progress
        page, claim = progress.bonus_page, progress.claim
        self._model.show_progress(progress)
        if claim:
            self._main.show_as(self.tr("Mark it for us"), pictures.BONUS)
        else:
            self._main.show_as(self.tr("On with the story"), pictures.ONWARD)
        unlocked = page.perks[len(self._perks_before) :]
        if not self._turn.shows((claim, unlocked)):
            had_focus = self.isAncestorOf(self.window().focusWidget() or self)
            self._turn.fill(
                self._claim(claim) if claim else self._reward(unlocked[-1]) if unlocked else self._about()
            )
            if had_focus:
                self._main.setFocus()
        self._perks.setHidden(self.metrics.compact and claim is not None)
        if not self._perks.shows(page.perks):
            self._perks.fill(
                elements.column(self.metrics.px(5), *(self._perk(perk, perk in page.perks) for perk in Perk))
            )

    def _about(self) -> QBoxLayout:
        text = self.tr(
            "After a chapter with this star, won or lost, each of you may mark one ingredient that is left "
            "in your backpack; with two seats, two each. Every full section opens a bonus envelope."
        )
        metrics = self.metrics
        star = elements.Illustration(metrics, pictures.BONUS, most=110)
        return elements.column(
            metrics.px(8),
            None,
            star,
            elements.prose(metrics, text, 14 if metrics.compact else 16, centred=True),
            None,
        )

    def _claim(self, claim: Claim) -> QBoxLayout:
        metrics, page = self.metrics, self.adventure.progress.bonus_page
        name = short_name(self.adventure.occupant(claim.seat).name)
        tiles = [self._tile(tile) for tile in dict.fromkeys(claim.tiles) if page.free_sections(tile)]
        rows = (tiles[start : start + _TILES_IN_A_ROW] for start in range(0, len(tiles), _TILES_IN_A_ROW))
        allowed = self.tr("{name} may mark %n ingredient(s)", "", min(claim.marks, len(claim.tiles)))
        skip = BookButton(metrics, "waive", self.tr("Skip"), self._waive, pictures.tool("skip"))
        words = elements.column(
            0,
            elements.heading(metrics, allowed.format(name=name)),
            elements.remark(metrics, self.tr("Choose a tile here, or a golden place on the right.")),
        )
        portrait = elements.BookPicture(self.adventure.occupant(claim.seat).picture, metrics.px(64))
        top = elements.row(metrics.px(8), portrait, (words, 1), skip)
        content = elements.column(
            metrics.px(6), top, *(elements.row(metrics.px(4), None, *row, None) for row in rows)
        )
        return elements.column(0, None, elements.PaperSlip(metrics, content, metrics.accent), None)

    def _tile(self, ingredient: Ingredient) -> QWidget:
        about = self.tr("Mark {ingredient}").format(ingredient=say(name_of(ingredient)))
        mark = partial(self._mark_in_best_section, ingredient)
        return BookPictureButton(self.metrics, f"tile-{ingredient}", about, mark, pictures.of(ingredient), 68)

    def _reward(self, perk: Perk) -> QBoxLayout:
        gift = Gift(pictures.of(perk), say(name_of(perk)))
        sealed, unsealed = pictures.piece("bonus-envelope"), pictures.piece("envelope-open")
        envelope = Envelope(self.metrics, sealed, unsealed, [gift], is_open=False)
        envelope.open()
        self.sound("envelope")
        return elements.column(
            0, envelope, elements.heading(self.metrics, self.tr("A section is full!"), centred=True)
        )

    def _perk(self, perk: Perk, is_open: bool) -> QWidget:
        metrics = self.metrics
        if is_open:
            picture = elements.BookPicture(pictures.of(perk), metrics.px(44))
            return note(metrics, picture, say(name_of(perk)), say(PERKS[perk]), edge=metrics.green)
        number = list(Perk).index(perk) + 1
        title = self.tr("Bonus envelope {number}").format(number=number)
        picture = elements.BookPicture(pictures.piece("bonus-envelope"), metrics.px(44))
        return note(metrics, picture, title, self.tr("Opens with %n full section(s).", "", number))

    def _mark_in_best_section(self, ingredient: Ingredient) -> None:
        if best := self.adventure.progress.bonus_page.best_mark([ingredient]):
            self._mark(*best)

    def _mark(self, section: int, ingredient: Ingredient) -> None:
        progress = self.adventure.progress
        if not progress.may_mark(section, ingredient):
            return
        marked = progress.marked(section, ingredient)
        self.sound("mark")
        self.adventure.set_progress(marked)
        text = self.tr("{ingredient} marked in section {number}.")
        told = [text.format(ingredient=say(name_of(ingredient)), number=section + 1)]
        for perk in marked.bonus_page.perks[len(progress.bonus_page.perks) :]:
            told.append(f"{say(name_of(perk))}: {say(PERKS[perk])}")
        announce(self, " ".join(told))

    def _waive(self) -> None:
        self.adventure.set_progress(self.adventure.progress.claim_waived())

    def _go_on(self) -> None:
        adventure = self.adventure
        progress = adventure.progress
        if progress.claim:
            while (claim := adventure.progress.claim) and (
                best := adventure.progress.bonus_page.best_mark(claim.tiles)
            ):
                self._mark(*best)
        elif progress.ending and not progress.ending.sealed:
            self.leave_ending()
        else:
            self.turn_to(bookmarked_page(adventure.pack, progress))
