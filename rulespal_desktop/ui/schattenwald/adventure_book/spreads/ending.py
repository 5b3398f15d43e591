"""How a chapter ended, in green or red, with its envelope and the way on."""

from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic, contents_of_parcel
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter, Parcel
from rulespal_desktop.schattenwald.campaign.retry import help_name
from rulespal_desktop.schattenwald.campaign.team import help_offer
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, MainButton
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.envelope import Envelope, Gift
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.stars import Winnings
from rulespal_desktop.ui.schattenwald.explanations import explanation
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import BONUS, Kind, Page
from rulespal_desktop.ui.schattenwald.tableau import ending_of
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services

_THINGS_IN_PARCELS: dict[Topic, str] = {
    LastingRule.DROPS: pictures.piece("drop"),
    LastingRule.HOURGLASS: pictures.piece("hourglass"),
    SpecialRule.FOG: pictures.of(SpecialRule.FOG),
}


class EndingSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics, chapter: Chapter) -> None:
        super().__init__(adventure, services, metrics)
        self._chapter = chapter
        ending = adventure.progress.ending
        self._is_fresh = ending is not None and ending.chapter == chapter.number
        self._won = ending.won if ending and self._is_fresh else adventure.progress.has_won(chapter)
        self._cause = adventure.progress.tally(chapter.number).cause
        self._envelope: Envelope | None = None
        score = ending.score if ending and self._is_fresh else adventure.progress.best(chapter)
        self._winnings = Winnings(metrics, chapter, score) if score else None
        self._letter = elements.Slot()
        self._main = MainButton(metrics, "", self._go_on)
        self._write_ending()
        if not self._won:
            self._write_help()
        elif chapter.opens:
            self._write_parcel()
        else:
            self._write_outlook()
        buttons = elements.row(metrics.px(4), self._main)
        if adventure.progress.tally(chapter.number).last_game:
            watch = BookButton(
                metrics,
                "watch",
                self.tr("Watch again"),
                lambda: adventure.replay_wanted.emit(chapter.number),
                pictures.tool("eye"),
            )
            buttons.insertWidget(0, watch)
        # On the right of a red ending it would look like one of the helps.
        (self.right if self._won else self.left).write_foot(*self._bonus_note())
        self.right.write_foot(buttons)

    @property
    def _is_sealed(self) -> bool:
        ending = self.adventure.progress.ending
        return self._is_fresh and ending is not None and ending.sealed

    def count_out_stars(self) -> None:
        if self._winnings:
            self._winnings.stars.star_arrived.connect(self._ring)
            self._winnings.stars.count_out(cut=self.metrics.reduced_motion)

    def _ring(self) -> None:
        self.sound("collect")

    def refresh(self) -> None:
        if self._is_sealed:
            is_box = self._chapter.opens is Parcel.BOX
            text = self.tr("Open the box") if is_box else self.tr("Open the envelope")
            self._main.show_as(text, pictures.piece("small-box" if is_box else "envelope-open"))
        elif self._is_fresh and self.adventure.progress.claim:
            self._main.show_as(self.tr("To the bonus page"), pictures.BONUS)
        elif self._won:
            self._main.show_as(self.tr("Turn the page"), pictures.ONWARD)
        else:
            self._main.show_as(self.tr("Try again"), pictures.tool("back"))
        if self._envelope and not self._letter.shows(self._is_sealed):
            text = self.tr("What could be inside?") if self._is_sealed else say(self._chapter.words.envelope)
            self._letter.fill(
                elements.prose(self.metrics, text, 15 if self.metrics.compact else 17, centred=True)
            )

    def _write_ending(self) -> None:
        metrics, words, won = self.metrics, self._chapter.words, self._won
        verdict = self.tr("Chapter completed") if won else self.tr("Not quite yet")
        ribbon = elements.BookPicture(pictures.bookmark(won), metrics.px(52))
        title = elements.title_block(
            metrics, say(words.title), verdict, metrics.green if won else metrics.red
        )
        self.left.write(
            elements.row(0, ribbon, title, ribbon.width()),
            elements.Illustration(metrics, ending_of(self._chapter, won=won)),
            self.narrate(
                elements.prose(
                    metrics,
                    say(words.won if won else words.red_ending(self._cause)),
                    16 if metrics.compact else 18,
                )
            ),
            None,
        )
        if self._winnings:
            self.left.write_foot(self.narrate(self._winnings))
        if tally := self._tally():
            self.left.write_foot(elements.remark(metrics, tally, centred=True))

    def _tally(self) -> str:
        tally = self.adventure.progress.tally(self._chapter.number)
        played = tally.wins + tally.losses
        said = [self.tr("Played %n time(s)", "", played)] if played else []
        if tally.wins and tally.wins == tally.assisted_wins:
            said.append(self.tr("won with assistance"))
        return " · ".join(said)

    def _write_parcel(self) -> None:
        metrics, chapter = self.metrics, self._chapter
        box = pictures.piece("small-box")
        sealed, unsealed = (
            (box, box) if chapter.opens is Parcel.BOX else map(pictures.piece, ("envelope", "envelope-open"))
        )
        self._envelope = Envelope(metrics, sealed, unsealed, self._gifts(), is_open=not self._is_sealed)
        self._envelope.clicked.connect(self._go_on)
        title = elements.title_block(
            metrics, self.tr("For you"), say(self.adventure.pack.parcel_name(chapter))
        )
        self.right.write(title, self._envelope, self._letter, None)

    def _gifts(self) -> list[Gift]:
        contents = contents_of_parcel(self.adventure.pack, self._chapter)
        cards, amulet = self.tr("Card set {letter}"), self.tr("{spirit} amulet")
        back = pictures.piece("card-back")
        gifts = [Gift(back, cards.format(letter=each), each) for each in contents.card_sets]
        for spirit in contents.spirits:
            gifts.append(Gift(pictures.amulet(spirit), amulet.format(spirit=say(name_of(spirit)))))
        for topic, picture in _THINGS_IN_PARCELS.items():
            if topic in contents.topics:
                gifts.append(Gift(picture, say(explanation(topic).title)))
        return gifts

    def _write_outlook(self) -> None:
        metrics = self.metrics
        if following := self.adventure.pack.after(self._chapter):
            title = elements.title_block(metrics, self.tr("Next time"), say(following.words.title))
            picture = elements.Illustration(metrics, pictures.vignette(following))
            self.right.write(
                title, picture, elements.prose(metrics, say(following.words.goal), centred=True), None
            )
        else:
            title = elements.title_block(metrics, say(self.adventure.pack.title), self.tr("The end"))
            self.right.write(title, elements.Illustration(metrics, pictures.COVER), None)

    def _write_help(self) -> None:
        metrics = self.metrics
        offer = help_offer(self._chapter, self.adventure.team, self.adventure.progress)
        self.right.write(
            elements.title_block(metrics, self.tr("The forest is shuffled anew"), self.tr("Another try")),
            elements.Illustration(metrics, pictures.OWL, most=190),
            elements.prose(metrics, self._advice(), 16, centred=True),
            None,
        )
        if len(offer.kinds) > 1:
            one, several = (
                self.tr("Next time you may take one of these:"),
                self.tr("Next time you may take all of these:"),
            )
            self.right.write(elements.remark(metrics, several if offer.together else one, centred=True))
        for kind in offer.kinds:
            picture = elements.BookPicture(pictures.retry_help(kind), metrics.px(46))
            self.right.write(note(metrics, picture, say(help_name(kind)), say(offer.describe(kind))))

    def _advice(self) -> str:
        chapter = self._chapter
        if self._cause is Cause.SAND:
            return self.tr("Flip the hourglass just as the last sand runs through: that costs only one drop.")
        if self._cause is not Cause.SPIRITS and (chapter.ingredient_path or chapter.spirit_path):
            return self.tr(
                "Look into every box first, and save the cards that you will need later on the path."
            )
        if chapter.spirits and self._cause is not Cause.CARDS:
            return self.tr(
                "Look closely before you draw, and let the wearer of the amulet take a spirit’s card."
            )
        return self.tr("Agree who collects for which animal, and swap boxes as often as you like.")

    def _bonus_note(self) -> list[QWidget]:
        metrics = self.metrics
        if not (self._is_fresh and self._chapter.bonus):
            return []
        if not self.adventure.progress.claim:
            nothing = self.tr("There is nothing to mark on the bonus page this time.")
            return [elements.remark(metrics, nothing, centred=True)]
        about = self.tr("What is left in your backpacks earns marks.")
        return [note(metrics, elements.BookPicture(pictures.BONUS, metrics.px(42)), self.tr("Bonus"), about)]

    def _go_on(self) -> None:
        adventure, chapter = self.adventure, self._chapter
        if self._envelope and self._is_sealed:
            self.sound("envelope")
            self._envelope.open()
            adventure.set_progress(adventure.progress.unsealed())
            announce(self, f"{say(chapter.words.envelope)} {self._envelope.accessibleName()}")
            self.services.speech.say(say(chapter.words.envelope), Priority.HIGH)
        elif self._is_fresh and adventure.progress.claim:
            self.turn_to(BONUS)
        elif self._is_fresh:
            self.leave_ending()
        elif not self._won:
            self.turn_to(Page(Kind.CHAPTER, chapter.number))
        elif adventure.pack.ends_rank(chapter):
            self.turn_to(Page(Kind.DIPLOMA, chapter.number))
        else:
            self.turn_to(Page(Kind.CHAPTER, chapter.number + 1))
