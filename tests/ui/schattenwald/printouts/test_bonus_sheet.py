import pytest
from PySide6.QtGui import QFont, QPalette
from support import poppler
from support.saves import AWKWARD_NAMES

from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.storage.people import first_people
from rulespal_desktop.ui.schattenwald.printouts.bonus_sheet import BonusSheet

FULL_SECTION = {(1, ingredient) for ingredient in Ingredient}
SOME = {(0, Ingredient.FEATHER), (0, Ingredient.BERRY), (1, Ingredient.HONEY), (2, Ingredient.BRANCH)}


@pytest.mark.parametrize(("paper", "language"), [("a4", "de"), ("letter", "en")])
def test_it_is_one_page_of_shapes_and_text_that_keeps_clear_of_the_edges(printed, team, paper, language):
    pdf = printed(BonusSheet(team(SOME | FULL_SECTION, 4)), language, paper)
    assert poppler.page_sizes(pdf) == [poppler.MILLIMETRES[paper]]
    assert poppler.margins_are_clear(poppler.render(pdf))
    assert not poppler.bitmaps(pdf)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["Bonusseite", "Bereich 3", "Regenbogenkraut", "5. März 2027", "Kapitel 4, rot", "Komplett!"]),
        ("en", ["Bonus page", "Section 3", "Rainbow Herb", "5 March 2027", "Chapter 4, red", "Complete!"]),
    ],
)
def test_its_text_extracts_in_both_languages(printed, team, language, expected):
    text = poppler.text(printed(BonusSheet(team(FULL_SECTION, 4, won=False)), language, outline=True))
    assert [part for part in (*expected, "Die Eulen", "Zoë, Papa") if part not in text] == []


@pytest.mark.parametrize(
    ("marks", "language", "paper", "outline"),
    [(SOME, "de", "a4", False), (SOME | FULL_SECTION, "en", "letter", True), (set(), "en", "a4", True)],
)
def test_exactly_the_marked_ingredients_differ_from_the_blank_sheet(
    printed, team, marks, language, paper, outline
):
    ours, blank = (
        printed(sheet, language, paper, outline=outline) for sheet in (BonusSheet(team(marks)), BonusSheet())
    )
    names = {ingredient: name_of(ingredient).to(language) for ingredient in Ingredient}
    assert poppler.ticked_ingredients(ours, blank, names) == marks


def test_it_says_what_is_missing_and_which_envelopes_are_open(printed, team):
    nearly = {(0, kind) for kind in Ingredient if kind not in (Ingredient.HONEY, Ingredient.CRYSTAL)}
    text = poppler.text(printed(BonusSheet(team(nearly | FULL_SECTION)), outline=True))
    assert "Section 1 Still missing: Honey, Crystal Special Feather" in text
    assert "Bonus envelope 1 Open: Lantern Bonus envelope 2 Still sealed" in text


def test_the_printed_game_s_envelopes_do_not_hold_our_perks(printed, team):
    text = poppler.text(printed(BonusSheet(team(FULL_SECTION, on_paper=True)), outline=True))
    assert "Bonus envelope 1 Open Bonus envelope 2" in text


def test_the_outline_has_no_colour_and_takes_less_ink(printed):
    colour, outline = (poppler.render(printed(BonusSheet(), outline=outline)) for outline in (False, True))
    assert poppler.is_grey(outline)
    assert not poppler.is_grey(colour)
    assert poppler.ink(outline) < poppler.ink(colour)


def test_names_stay_text_and_stay_on_their_line(printed, team):
    pdf = printed(
        BonusSheet(team(name="<b>Tom & {Jerry}</b>", people=first_people(AWKWARD_NAMES[0], "W" * 400))),
        outline=True,
    )
    assert "<b>Tom & {Jerry}</b>" in poppler.text(pdf)
    assert poppler.margins_are_clear(poppler.render(pdf))


def test_the_screen_s_scheme_and_text_size_have_no_say(printed, team, qapp):
    sheet, palette, font = BonusSheet(team(SOME)), qapp.palette(), qapp.font()
    usual = poppler.render(printed(sheet, outline=True))
    try:
        qapp.setPalette(QPalette("black"))
        qapp.setFont(QFont(font.family(), 30))
        assert poppler.render(printed(sheet, outline=True)) == usual
    finally:
        qapp.setPalette(palette)
        qapp.setFont(font)


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
def test_an_awkward_name_is_printed_as_it_is_and_stays_on_the_page(printed, team, name):
    pdf = printed(BonusSheet(team(name=name, people=first_people(name, "Papa"))), outline=True)
    assert len(poppler.page_sizes(pdf)) == 1
    assert poppler.margins_are_clear(poppler.render(pdf))
    # Emoji show only where the system has a font for them.
    assert name.replace("🦉", "") in poppler.text(pdf)
