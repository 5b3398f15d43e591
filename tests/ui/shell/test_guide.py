import pytest
from support.rulebooks import bundled

from rulespal_desktop.ui.koettel_alarm import screen as koettel_alarm
from rulespal_desktop.ui.schattenwald import screen as schattenwald
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink


@pytest.mark.parametrize(
    ("go", "section"),
    [
        (lambda window: window.show_library(), "library"),
        (lambda window: window.play("schattenwald"), "adventure-book"),
        (lambda window: window.play("schattenwald", PlayRequest(seed=1)), "table"),
        (lambda window: window.play("koettel-alarm"), "koettel-alarm"),
        (lambda window: window.play("koettel-alarm", PlayRequest(seed=1)), "sweeping"),
        (lambda window: window.show_table_helper(), "table-helper"),
        (lambda window: window.read(RuleLink("all")), "asking"),
    ],
)
def test_help_opens_the_guide_beside_the_screen_at_its_part(window, go, section):
    go(window)
    page = window.page
    window.menus.guide.trigger()
    state = window.screen_area.drawer.panel.reader.state
    assert window.page is page
    assert (state.book.id, state.section_id) == ("guide", section)


def test_in_the_reader_the_guide_takes_the_books_place(window):
    window.read(RuleLink("schattenwald"))
    window.menus.guide.trigger()
    state = window.page.reader.state
    assert (state.book.id, state.section_id) == ("guide", "reading")


def test_every_part_that_a_game_names_is_in_the_guide():
    named = {*schattenwald._GUIDE_SECTIONS.values(), *koettel_alarm._GUIDE_SECTIONS.values()}
    assert named <= bundled("guide").edition("en").positions.keys()
