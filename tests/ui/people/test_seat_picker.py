import pytest
from PySide6.QtWidgets import QAbstractButton, QMessageBox
from support.screens import named

from rulespal_desktop.schattenwald.record import PersonalRecord, Record
from rulespal_desktop.storage.people import FIGURES, MAX_PEOPLE, first_people
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.people.person_dialog import PersonDialog
from rulespal_desktop.ui.people.seat_picker import Bot, SeatPicker
from rulespal_desktop.ui.services.occupants import clock_share

GAME = "schattenwald"


class Family:
    def __init__(self, profiles):
        self.profiles, self.players = profiles, ("human", "human")
        self.picker = SeatPicker(profiles, GAME, [Bot("careful", "Careful", "people/signs/tortoise")])
        self.picker.players_chosen.connect(lambda players: setattr(self, "players", players))
        self.picker.show_players(self.players)
        self.picker.show()

    def tap(self, *names):
        for name in names:
            named(self.picker, name).click()

    @property
    def occupants(self):
        return self.profiles.occupants(GAME, self.players)

    @property
    def names(self):
        return [occupant.name for occupant in self.occupants]


@pytest.fixture
def family(services, qtbot):
    profiles = services.profiles
    profiles.update(people=first_people("Zoë", "Papa", "Oma"))
    family = Family(profiles)
    qtbot.addWidget(family.picker)
    return family


def test_taps_seat_people_and_bots_and_nobody_sits_twice(family):
    family.tap("place-1", "person-2", "place-2", "bot-careful", "place-0", "person-2")
    assert family.names == ["Oma", "Zoë", "Bear"]
    assert family.players == ("human", "human", "careful")
    assert [each.name for each in family.profiles.occupants("koettel-alarm", ["human"] * 2)] == [
        "Zoë",
        "Papa",
    ]


def test_when_someone_gets_up_the_others_move_up_and_two_seats_stay(family):
    family.tap("place-2", "place-0", "free-seat", "free-seat")
    assert family.names == ["Papa", "Oma"]


def test_a_new_person_is_seated_and_saved_with_figure_and_assists(family, folders):
    family.tap("new-person", "figure-dragon", "assist-slow_clocks", "person-done")
    family.profiles.saving.flush()
    person = ProfileStore(folders).find().seated(GAME)[0]
    assert (person.figure, person.assists.slow_clocks, family.names[0]) == ("dragon", True, "Player 5")
    assert clock_share(family.occupants) == 0.5
    family.tap("bot-careful")
    assert clock_share(family.occupants) == 1


def test_no_two_at_the_table_look_alike_even_with_a_full_roster(family):
    while len(family.profiles.current.people) < MAX_PEOPLE:
        family.profiles.add_person(family.profiles.current.id)
    family.tap("edit-person", "figure-spectacles", "figure-nightcap")
    people, bots = family.profiles.current.people, family.profiles.occupants(GAME, ["careful"] * 4)
    assert [person.figure for person in people[:2]] == ["nightcap", "spectacles"]
    assert len({each.picture for each in (*people, *bots)}) == len(FIGURES)
    assert all(art.renderer(each.picture).isValid() for each in (*people, *bots))


def test_records_follow_the_person_and_removing_leaves_enough_for_the_seats(family):
    family.profiles.keep(Record(people={"2": PersonalRecord(played=3, won=2)}))
    family.tap("person-1", "edit-person")
    assert "2 of 3" in family.picker.findChild(PersonDialog).records.text()
    family.tap("remove-person")
    question = family.picker.findChild(QMessageBox)
    next(button for button in question.buttons() if button.text() == "Remove").click()
    assert [person.name for person in family.profiles.current.people] == ["Zoë", "Oma", "", ""]


def test_every_button_is_a_picture_that_a_finger_can_hit(family):
    shown = [button for button in family.picker.findChildren(QAbstractButton) if button.isVisible()]
    assert len(shown) == 12
    assert all(
        art.renderer(each.picture).isValid() and min(each.width(), each.height()) >= 44 for each in shown
    )
