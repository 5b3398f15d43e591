"""Notes on a box: what a person or a companion believes to be on its card. Nothing checks them."""

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.sight import Thing
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel, Token
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import thing_name


def note_tokens(session: Session, seat: int) -> list[Token]:
    """One for each thing, however many have seen it."""
    witnesses: dict[Thing, list[tuple[str, bool]]] = {}
    for report in session.view.seats[seat].box.reports:
        for note in report.notes:
            witnesses.setdefault(note.what, []).append((session.names[report.author], note.sure))
    tokens = []
    for thing, seen in witnesses.items():
        sure = any(is_sure for _, is_sure in seen)
        words = (
            translate("Notes", "{thing}, seen by {names}")
            if sure
            else translate("Notes", "{thing}, perhaps seen by {names}")
        )
        name = say(words.format(thing=thing_name(thing), names=tuple(name for name, _ in seen)))
        tokens.append(Token(name, pictures.of(thing), on_tile=True, badge="" if sure else "?"))
    return tokens


class NoteChoices(PlayModel[Token]):
    """What can be pinned. It has rows only while the tray is open."""

    def cycle(self, symbol: str) -> None:
        view, holder = self._session.view, self._session.holder
        pinned = any(note.symbol == symbol for note in view.pins(holder))
        self._interaction.attempt(view.pinning(holder, Note(symbol, sure=not pinned)))

    def build(self) -> list[Token]:
        view = self._session.view
        pins = {note.symbol: note for note in view.pins(self._session.holder)}
        return [self._token(thing, pins.get(thing)) for thing in view.pinnable if self._interaction.tray_open]

    def _token(self, thing: Thing, note: Note | None) -> Token:
        name = say(thing_name(thing))
        if note:
            name = (
                self.tr("{thing}: pinned") if note.sure else self.tr("{thing}: pinned as a guess")
            ).format(thing=name)
        badge = "?" if note and not note.sure else ""
        return Token(name, pictures.of(thing), on_tile=note is not None, badge=badge, key=thing)
