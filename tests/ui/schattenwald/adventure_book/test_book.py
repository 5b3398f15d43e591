import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel, QPlainTextEdit
from support.campaigns import open_book, words_on, write_pack
from support.saves import profile_after
from support.screens import named, press
from support.waiting import until

from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress, Result
from rulespal_desktop.schattenwald.endless.generator import chapter_in
from rulespal_desktop.schattenwald.endless.progress import Endless
from rulespal_desktop.schattenwald.pieces import Ingredient, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.ui.schattenwald.adventure_book.turning import TurningPage
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.elements import Illustration
from rulespal_desktop.ui.schattenwald.models.bonus_page import BonusPageModel
from rulespal_desktop.ui.schattenwald.models.pages import (
    BONUS,
    CONTENTS,
    ENDLESS,
    FREE_PLAY,
    Kind,
    Page,
    PagesModel,
)

pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints", extend=True)

PACK = bundled_pack()
HONEY, BERRY = Ingredient.HONEY, Ingredient.BERRY


def after(number, won=True):
    return Progress(Bookmark(number, won))


def just_ended(number, *backpacks, page=None):
    before = Progress(Bookmark(number, won=False), page or BonusPage())
    return before.after(PACK.chapter(number), Result(won=True, backpacks=backpacks or [[], []]))


def started(screen):
    """The game that the Start button deals, without the time that laying the table takes."""
    screen.adventure.table_wanted.disconnect()
    named(screen, "book-main").click()
    return screen.adventure.record.running


def choose(box, place):
    box.setCurrentIndex(place)
    box.activated.emit(place)


def test_the_pages_model_grows_by_rows(qtmodeltester, qtbot):
    model = PagesModel()
    model.show_progress(PACK, Progress())
    with qtbot.assertNotEmitted(model.modelReset):
        for progress in (after(1, won=False), after(1), after(10), after(18), Progress()):
            model.show_progress(PACK, progress)
            qtmodeltester.check(model)
    assert [model.index(row).data() for row in (1, 2)] == ["The First Night of School", "Still shut"]


def test_the_bonus_model_changes_only_the_boxes_concerned(qtmodeltester):
    progress = just_ended(1, [HONEY], [])
    model, changed = BonusPageModel(progress), []
    qtmodeltester.check(model)
    model.dataChanged.connect(lambda index: changed.append(index.data(Qt.ItemDataRole.AccessibleTextRole)))
    model.show_progress(progress.marked(1, HONEY))
    assert changed == ["Honey, section 1: empty", "Honey, section 2: marked", "Honey, section 3: empty"]


def test_the_keyboard_leafs_through_earlier_pages_and_past_the_shut_ones(window):
    book, seen = open_book(window, after(1)).book, []
    for key in ["PgUp"] * 4 + ["PgDown"] * 6:
        press(window, key)
        seen.append(book.page)
    onward = [Page(Kind.CHAPTER, 1), Page(Kind.ENDING, 1), Page(Kind.CHAPTER, 2), BONUS, FREE_PLAY, ENDLESS]
    assert seen == [Page(Kind.ENDING, 1), Page(Kind.CHAPTER, 1), CONTENTS, CONTENTS, *onward]


@pytest.mark.parametrize("depth", [1, 9])
def test_a_depth_of_the_endless_forest_shows_its_own_setting(window, depth):
    window.services.profiles.keep(replace(profile_after(18).record(Record), endless=Endless(depth=depth)))
    window.play("schattenwald")
    book = window.page.book
    book.turn_to(ENDLESS)
    QApplication.processEvents()
    (shown,) = (each for each in book.findChildren(Illustration) if each.isVisible())
    setting = chapter_in(window.page.adventure.next_forest()).setting
    assert shown._picture.backdrop == f"schattenwald/scenery/{setting}"


def test_the_contents_open_a_reached_chapter_and_no_other(window):
    book = open_book(window, after(2)).book
    for row, expected in ((3, CONTENTS), (0, Page(Kind.CHAPTER, 1))):
        named(book, "tab-contents").click()
        QTest.mouseClick(named(book, f"place-{row + 1}"), Qt.MouseButton.LeftButton)
        assert book.page == expected
    assert named(book, "who-plays") is None


def test_tab_visits_the_controls_in_reading_order(window):
    open_book(window, after(2))
    named(window, "rule-ingredient-path").setFocus()
    visited = []
    for _ in range(7):
        press(window, "Tab")
        visited.append(QApplication.focusWidget().objectName().partition("-")[0])
    assert visited == ["seat", "amulet", "seat", "amulet", "who", "book", "tab"]


def test_a_page_turns_without_holding_up_input_and_comes_to_rest(window, run_async):
    window.services.preferences.update(reduced_motion=False)
    book = open_book(window).book
    book.turn_to(BONUS)
    turning = book.findChild(TurningPage)
    assert (turning.isVisible(), named(book, "album").isVisible()) == (True, True)
    run_async(until(turning.isHidden))


def test_a_rule_is_new_once_and_explained_every_time(window):
    book = open_book(window, after(15)).book
    assert ("The Fog Fog fills" in words_on(book), "New: The Fog" in words_on(book)) == (True, False)
    book.turn_to(Page(Kind.CHAPTER, 5))
    assert "New: The Fog" in words_on(book)


def test_another_language_keeps_the_page(window):
    book = open_book(window, after(2)).book
    window.languages.choose("de")
    QApplication.processEvents()
    assert "Das langsamste Rezept der Welt" in words_on(book)
    assert QApplication.focusWidget().text() == "Ab in den Wald!"


def test_the_team_chooses_seats_names_companions_and_options(window):
    screen = open_book(window, after(10))
    for name in ("without-hourglass", "who-plays", "edit-person"):
        named(window, name).click()
    named(window, "person-name").insert("<b>Zoë</b>")
    for name in ("person-done", "place-2", "bot-careful", "practice"):
        named(window, name).click()
    choose(named(window, "starter"), 1)
    window.findChild(QDialog).accept()
    game = started(screen)
    assert game.players == (Player.HUMAN, Player.HUMAN, Player.CAREFUL)
    assert (game.practice, game.state.turn, game.state.hourglass) == (True, 1, None)
    assert window.services.profiles.seat_names(1) == ("<b>Zoë</b>",)


def test_a_click_passes_an_amulet_on_and_keeps_the_focus(window):
    screen = open_book(window, after(1))
    named(screen, "amulet-ghost").setFocus()
    press(window, "Space")
    assert QApplication.focusWidget() is named(screen, "amulet-ghost")
    assert Spirit.GHOST in started(screen).state.seats[1].amulets


def test_each_seat_chooses_its_tile_for_another_try(window):
    screen = open_book(window, after(1, won=False))
    choose(named(screen, "help-tile-1"), list(Ingredient).index(HONEY))
    assert started(screen).state.seats[1].backpack == (HONEY,)


def test_marks_go_where_the_team_points_and_a_full_section_opens_an_envelope(window):
    nearly = BonusPage(((), (), tuple(each for each in Ingredient if each is not HONEY)))
    screen = open_book(window, just_ended(2, [BERRY], [HONEY], page=nearly))
    named(screen, "book-main").click()
    for ingredient in (HONEY, BERRY):
        QTest.mouseClick(named(screen, f"sticker-1-{ingredient}"), Qt.MouseButton.LeftButton)
    assert "Lantern" not in words_on(screen.book)
    named(screen, "tile-honey").click()
    assert screen.adventure.progress.bonus_page.sections == ((), (BERRY,), tuple(Ingredient))
    assert "Lantern" in words_on(screen.book)


def test_the_next_chapter_waits_for_the_marks(window):
    screen = open_book(window, just_ended(2, [BERRY], [HONEY]))
    screen.book.leaf(1)
    for _ in range(3):
        named(screen, "book-main").click()
    assert (screen.table, screen.book.page) == (None, Page(Kind.CHAPTER, 3))
    assert screen.adventure.progress.bonus_page.sections[0] == (HONEY, BERRY)


@pytest.mark.parametrize(("number", "degree"), [(10, "Sorcerers"), (18, "Masters of Magic")])
def test_each_rank_ends_with_a_diploma_that_can_be_printed(window, number, degree):
    screen = open_book(window, just_ended(number).unsealed())
    named(screen, "book-main").click()
    assert degree in words_on(screen.book)
    assert degree in screen.printout().title.to("en")


def test_a_blocked_mix_says_why_and_an_allowed_one_starts(window):
    screen = open_book(window, after(18))
    screen.book.turn_to(FREE_PLAY)
    for name in ("mix-eyes-closed", "mix-speaking-forbidden"):
        named(screen, name).click()
    assert "one forbids the talk that the other needs" in words_on(screen.book)
    assert not named(screen, "book-main").isEnabled()
    named(screen, "mix-eyes-closed").click()
    assert started(screen).setup.rules == (SpecialRule.SPEAKING_FORBIDDEN,)


def test_a_faulty_pack_is_listed_and_loads_once_it_is_put_right(window, tmp_path):
    folder = write_pack(
        tmp_path / "pack", ("cards.toml", "ghost", "goast"), ("chapters.toml", "badger", "wolf")
    )
    book = open_book(window).book
    book.turn_to(CONTENTS)
    named(book, "load-pack").click()
    chooser = window.findChild(QFileDialog)
    chooser.reject()
    chooser.fileSelected.emit(str(folder))
    listing = window.findChild(QPlainTextEdit)
    assert all(word in listing.toPlainText() for word in ("goast", "wolf"))
    write_pack(folder, ("story.en.toml", "Breakfast in the Woods", "<h1>Breakfast</h1>"))
    listing.window().accept()
    title = next(label for label in book.spread.findChildren(QLabel) if "Breakfast" in label.text())
    assert (title.text(), title.textFormat()) == ("<h1>Breakfast</h1>", Qt.TextFormat.PlainText)
    choose(named(book, "campaign"), 1)
    assert "RulesPal’s own" in words_on(book)
