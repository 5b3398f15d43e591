"""The profiles as the window sees them: one is current, and every change to it is saved."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from rulespal_desktop.errors import UserError
from rulespal_desktop.files import explain
from rulespal_desktop.i18n import LANGUAGES, Language, Phrase, translate
from rulespal_desktop.storage.exports import Export
from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.people import (
    MAX_NAME_LENGTH,
    SEATS,
    Person,
    spare_figures,
)
from rulespal_desktop.storage.profile import (
    SKIMMED_PROFILE,
    Profile,
    Record,
    new_id,
    tidy_name,
)
from rulespal_desktop.storage.profiles import ProfileStore, preferred
from rulespal_desktop.storage.saved_game import Archive, SavedGame, key_of, saved
from rulespal_desktop.ui.kit.language import system_language
from rulespal_desktop.ui.services.occupants import HUMAN, Occupant, occupants_of
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.saving import Saving

_DEFAULT_NAME = translate("Profiles", "Our table")


class Profiles(QObject):
    # `current` is no longer as it was: it was updated, or another profile took its place.
    changed = Signal()
    # Another profile is about to become current. Screens that play with this one must be left.
    leaving = Signal()
    # A profile was added, removed or edited, or another became current.
    list_changed = Signal()
    # A record turned out to be damaged, and a backup took its place.
    recovered = Signal(Phrase)

    def __init__(self, folders: Folders, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = ProfileStore(folders)
        self.saving = Saving(self)
        self._preferences = preferences
        loaded, self.notices = self.store.open_all(SKIMMED_PROFILE)
        self._unchecked = {profile.id for profile in loaded}
        self._profiles = {profile.id: profile for profile in loaded}
        last_used = preferred(loaded, preferences.value.last_profile)
        self._current_id = (last_used or self._add_default()).id
        preferences.update(last_profile=self._current_id)

    @property
    def current(self) -> Profile:
        return self._profiles[self._current_id]

    @property
    def all(self) -> list[Profile]:
        return sorted(self._profiles.values(), key=lambda profile: (profile.name.casefold(), profile.id))

    def checked(self) -> Profile:
        """The current profile, for whatever reads its records. The launch has only skimmed them."""
        if self._current_id in self._unchecked:
            self._unchecked.remove(self._current_id)
            try:
                self._profiles[self._current_id] = self.current.checked()
            except msgspec.ValidationError:
                self._recover()
        return self.current

    def record(self, kind: type[Record]) -> Record:
        return self.checked().record(kind)

    def keep(self, record: object) -> None:
        """Put a game's record into the current profile."""
        self.update(records=self.checked().with_record(record).records)

    def seat_names(self, seats: int) -> tuple[str, ...]:
        """The names of the first people in the roster."""
        return tuple(occupant.name for occupant in self.occupants("", [HUMAN] * seats))

    def occupants(self, game: str, players: Sequence[str]) -> tuple[Occupant, ...]:
        return occupants_of(self.current, game, players)

    def seat(self, game: str, seat: int, person_id: str) -> None:
        self.update(seating=self.current.with_seated(game, seat, person_id).seating)

    def get(self, profile_id: str) -> Profile:
        return self.checked() if profile_id == self._current_id else self._profiles[profile_id]

    def keep_person(self, profile_id: str, person: Person) -> None:
        self.edit(profile_id, people=self._profiles[profile_id].with_person(person).people)

    def add_person(self, profile_id: str) -> Person:
        person = Person(id=new_id(), figure=spare_figures(self._profiles[profile_id].people)[0])
        self.keep_person(profile_id, person)
        return person

    def remove_person(self, profile_id: str, person_id: str) -> None:
        """Someone without a name takes the place if there would be too few for the seats."""
        everyone = self._profiles[profile_id].people
        people = [person for person in everyone if person.id != person_id]
        if len(people) < SEATS:
            people.append(Person(id=new_id(), figure=spare_figures(people)[0]))
        self.edit(profile_id, people=tuple(people))

    def update(self, **changes: object) -> None:
        """Change the current profile. All of `changes` reach the disk in one write, or none does."""
        self.edit(self._current_id, **changes)

    def edit(self, profile_id: str, **changes: object) -> None:
        self._keep(msgspec.structs.replace(self._profiles[profile_id], **changes))
        if profile_id == self._current_id:
            self.changed.emit()
        if changes.keys() & {"name", "people"}:
            self.list_changed.emit()

    def create(self, name: str) -> Profile:
        return self.add(Profile(id=new_id(), name=tidy_name(name)))

    def add(self, profile: Profile) -> Profile:
        """Take in a profile. If its name is taken it gets a number, since names are how people choose."""
        profile = msgspec.structs.replace(profile, name=self.free_name(profile.name))
        self._keep(profile)
        self.list_changed.emit()
        return profile

    def free_name(self, name: str, owner: str | None = None) -> str:
        """`name`, numbered if a profile other than `owner` has it."""
        taken = {other.name.casefold() for other in self._profiles.values() if other.id != owner}
        endings = (f" ({number})" for number in range(2, len(taken) + 3))
        numbered = (name[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
        return next(free for free in (name, *numbered) if free.casefold() not in taken)

    def translate_default_name(self, language: Language) -> None:
        """A profile that still has the name we gave it follows the window's language."""
        given, wanted = {_DEFAULT_NAME.to(other) for other in LANGUAGES}, _DEFAULT_NAME.to(language)
        for profile in self.all:
            if profile.name != wanted and profile.name in given and self.free_name(wanted) == wanted:
                self.edit(profile.id, name=wanted)

    def switch_to(self, profile_id: str) -> None:
        if profile_id == self._current_id:
            return
        self.leaving.emit()
        self._current_id = profile_id
        self._preferences.update(last_profile=profile_id)
        self.changed.emit()
        self.list_changed.emit()

    def delete(self, profile_id: str) -> None:
        """Put a profile away; `restore` brings it back. A new, empty one follows the last."""
        if profile_id == self._current_id:
            self.leaving.emit()
        with self._on_disk():
            self.store.delete(profile_id)
        del self._profiles[profile_id]
        if profile_id == self._current_id:
            self._current_id = (next(iter(self.all), None) or self._add_default()).id
            self._preferences.update(last_profile=self._current_id)
            self.changed.emit()
        self.list_changed.emit()

    def restore(self, deleted: Profile) -> Profile:
        with self._on_disk():
            self.store.restore(deleted.id)
        return self.add(deleted)

    def erase(self, deleted: Profile) -> None:
        with self._on_disk():
            self.store.erase(deleted.id)
        self.list_changed.emit()

    def archive(self, game: object, seat_names: Sequence[str] = ()) -> str:
        """Keep a finished game, and return its key. Call this before the update that lets go of the game."""
        save = saved(game, tuple(seat_names))
        key = key_of(save)
        self._keep_game(self._current_id, key, save)
        return key

    def finished_game(self, key: str) -> SavedGame:
        self.saving.flush()
        return self.archive_of(self._current_id).load(key)

    def archive_of(self, profile_id: str) -> Archive:
        return Archive(self.store.folder(profile_id))

    def adopt(self, export: Export) -> Profile:
        """An imported profile is always a new one, so importing never overwrites anything."""
        profile = msgspec.structs.replace(export.profile, id=new_id(), name=tidy_name(export.profile.name))
        for key, save in reversed(export.games.items()):
            self._keep_game(profile.id, key, save)
        return self.add(profile)

    def close(self) -> None:
        self.saving.close()

    def _recover(self) -> None:
        self.saving.flush()
        backup, notice = self.store.open(self._current_id)
        self._profiles[self._current_id] = backup or msgspec.structs.replace(self.current, records={})
        if notice:
            self.recovered.emit(notice)
        # Whoever asked for the record may be half built.
        QTimer.singleShot(0, self, self.changed.emit)
        self.list_changed.emit()

    def _add_default(self) -> Profile:
        # The translators are not installed yet when the first profile is made.
        language = self._preferences.value.language or system_language()
        profile = Profile(id=new_id(), name=_DEFAULT_NAME.to(language))
        self._keep(profile)
        return profile

    def _keep(self, profile: Profile) -> None:
        self._profiles[profile.id] = profile
        self.saving.submit(profile.id, partial(self.store.save, profile))

    def _keep_game(self, profile_id: str, key: str, save: SavedGame) -> None:
        self.saving.submit((profile_id, key), partial(self.archive_of(profile_id).keep, key, save))

    @contextmanager
    def _on_disk(self) -> Iterator[None]:
        """For moving a profile's folder, which no write may be waiting for."""
        try:
            if failure := self.saving.flush():
                raise failure
            yield
        except OSError as error:
            message = translate("Profiles", "The profile is left as it was: {cause}.")
            raise UserError(message.format(cause=explain(error))) from error
