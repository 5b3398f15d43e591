"""Lessons, the waiting hand and the voice at the table."""

import pytest
from PySide6.QtCore import QPoint
from support.campaigns import open_book
from support.positions import position
from support.pupil import copy_the_hand, play_through, press
from support.table import Person

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Ingredient, Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.sight import FINDABLE, OWL, visible_share
from rulespal_desktop.storage.profiles import ProfileStore
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.table.teaching import demo_box
from rulespal_desktop.ui.schattenwald.table.teaching.lessons import lessons_for
from rulespal_desktop.ui.services.launch import PlayRequest
from rulespal_desktop.ui.teaching.stage import LessonPhase

FIRST = ["giving", "spirits", "amulets"]
TIMED = next(chapter.number for chapter in bundled_pack().chapters if chapter.hourglass_seconds)


@pytest.fixture
def begin(window):
    window.services.preferences.update(lessons=True)

    def begin(chapter, won=None):
        screen = open_book(window, Progress(Bookmark(won or chapter - 1, True)))
        screen.adventure.start_chapter(bundled_pack().chapter(chapter))
        return Person(window, screen.table)

    return begin


def wait_idle(person):
    person.table.pointer.watch.timer.timeout.emit()
    person.settle()
    return person.table.pointer.hand


def test_the_second_chapter_teaches_its_rules_once_and_the_pause_repeats_them(begin, services):
    person = begin(2)
    assert play_through(person.table.teacher) == FIRST
    assert person.box.hasFocus()
    assert (person.session.paused, person.session.game.actions) == (False, ())
    services.profiles.saving.flush()
    assert len(ProfileStore(services.folders).find(None).taught) == len(FIRST)
    person = begin(2)
    assert person.table.teacher.player is None
    person.click("pause")
    person.click("lessons")
    assert play_through(person.table.teacher) == [*FIRST, "drops", "one-backpack"]


@pytest.fixture
def guided(sit, services):
    services.preferences.update(lessons=True)
    person = sit(Game.start(bundled_pack().chapter(1).setup(2), [Player.HUMAN] * 2, 1), guided=True)
    person.table.teacher.teach_what_is_new(())
    return person


def after_a_lull(person):
    if (timer := person.table.teacher.lull.timer).isActive():
        timer.stop()
        timer.timeout.emit()
    return play_through(person.table.teacher)


def test_the_guide_is_followed_by_the_backpack_and_the_portraits_which_chapter_two_then_leaves_out(
    guided, begin
):
    person = guided
    while person.models.guide.active:
        assert after_a_lull(person) == []
        way = person.table.pointer.hand.ways[0]
        person.drag(*(person.view.mapTo(person.window, end.toPoint()) for end in (way.p1(), way.p2())))
    assert person.table.teacher.player is None
    assert after_a_lull(person) == ["one-backpack", "giving"]
    person.table.hide()
    assert play_through(begin(2).table.teacher) == ["spirits", "amulets"]


def test_no_lesson_follows_a_skipped_guide(guided):
    guided.click("skip-guide")
    guided.click("draw")
    guided.click("end-turn")
    assert after_a_lull(guided) == []


def test_drops_are_taught_once_the_first_is_lost_and_no_card_lies_open(sit, services):
    services.preferences.update(lessons=True)
    person = sit(position("berry, honey, honey", "berry ghost, honey", drops=3))
    person.table.teacher.teach_what_is_new({"spirits", "amulets"})
    person.click("draw")
    person.click("end-turn")
    assert after_a_lull(person) == []
    person.click("draw")
    assert (person.session.view.drops, person.table.teacher.player) == (2, None)
    person.click("draw")
    assert after_a_lull(person) == []
    person.click("end-turn")
    assert after_a_lull(person) == ["drops"]
    (lesson,) = lessons_for(["drops"], person.session)
    last_sight = [prop.picture for prop in lesson.steps[-1].props_at(1, 1)]
    assert last_sight.count(pictures.piece("drop")) == person.session.view.drops == 2
    assert pictures.ending(False) not in last_sight


def test_the_hand_shows_where_a_tapped_tile_goes(sit):
    person = sit(position("berry, berry", "honey", tasks=("berry berry",)))
    person.click("draw")
    person.click(person.offered(Ingredient.BERRY))
    wait = person.table.pointer.watch.timer
    assert (wait.isActive(), wait.interval()) == (True, 1000)
    (way,) = wait_idle(person).ways
    person.click(person.view.mapTo(person.window, way.p1().toPoint()))
    assert person.state.seats[0].backpack == (Ingredient.BERRY,)
    assert wait.interval() == 15_000


def test_rules_of_chapters_won_are_not_taught_and_the_sand_waits_for_the_new_one(begin):
    person = begin(TIMED)
    assert not person.session.clock.running
    person.press("d")
    taught = play_through(person.table.teacher)
    assert "hourglass" in taught
    assert not set(taught) & set(FIRST)
    assert person.session.clock.running
    assert not person.session.view.discard


def test_a_team_that_has_won_everything_is_taught_nothing(begin):
    assert begin(TIMED, won=18).table.teacher.player is None


def test_every_special_rule_has_a_lesson_that_can_be_played_in_the_smallest_window(window, begin):
    window.resize(900, 480)
    taught = set()
    for chapter in bundled_pack().chapters:
        if set(chapter.rules) - taught:
            taught.update(play_through(begin(chapter.number).table.teacher))
    assert taught >= set(SpecialRule)


def test_a_lesson_waits_for_the_gesture_and_can_be_shown_again_or_skipped(begin):
    person = begin(2)
    player = person.table.teacher.player
    person.click(player.stage.mapTo(person.window, QPoint(9, 9)))
    assert player.stage.phase is LessonPhase.TRYING
    copy_the_hand(player)
    press(player, "lesson-again")
    assert (player.lesson.id, player.stage.phase) == ("schattenwald/giving", LessonPhase.TRYING)
    person.press("Return", "Return")
    assert player.lesson.id == "schattenwald/spirits"
    press(player, "lesson-skip")
    assert not person.session.paused
    assert begin(2).table.teacher.player is None


def test_the_hand_goes_first_where_motion_is_allowed(begin, services):
    services.preferences.update(reduced_motion=False)
    person = begin(2)
    stage = person.table.teacher.player.stage
    assert stage.phase is LessonPhase.SHOWING
    person.wait_until(lambda: stage.phase is LessonPhase.TRYING)


def test_a_game_from_the_command_line_or_under_way_opens_no_lesson(window, begin):
    window.play("schattenwald", PlayRequest(chapter=2, seed=1))
    person = Person(window, window.page.table)
    person.press("d")
    assert person.session.view.discard
    window.resume("schattenwald")
    assert window.page.table.teacher.player is None


@pytest.mark.parametrize("thing", [*Spirit, OWL, Ingredient.BERRY, Ingredient.HONEY, Ingredient.MUSHROOM])
def test_the_tilt_of_a_lesson_uncovers_its_thing(thing):
    spot = demo_box.DemoBox(thing, Setting.SCHOOL).spot
    before, after = (
        visible_share(spot, demo_box.FRAMES, demo_box.COMPARTMENT, tilt)
        for tilt in (demo_box.BEGINS_AT, demo_box.FOUND_AT)
    )
    assert before < FINDABLE <= after


def test_the_waiting_hand_is_the_same_whatever_the_boxes_hide(sit):
    ways = []
    for boxes in (("feather, honey", "berry ghost"), ("berry ghost, clover", "feather")):
        person = sit(position(*boxes))
        assert not person.table.pointer.hand.isVisible()
        ways.append(wait_idle(person).ways)
        person.table.hide()
    assert len(ways[0]) == 2
    assert ways[0] == ways[1]


def test_after_a_refusal_the_hand_and_its_arrow_show_the_way_at_once(sit):
    person = sit(position("honey berry, berry", "honey", tasks=("berry berry",)))
    person.click("draw")
    person.drag(person.offered(Ingredient.BERRY), person.task(0))
    assert person.models.prompt.value.picture == pictures.of(person.session.view.tasks[0].animal)
    hand = person.table.pointer.hand
    (way,) = hand.ways
    assert hand.arrow.isVisible()
    assert all(hand.arrow.geometry().contains(end.toPoint()) for end in (way.p1(), way.p2()))
    person.drag(*(person.view.mapTo(person.window, end.toPoint()) for end in (way.p1(), way.p2())))
    assert person.state.seats[0].backpack == (Ingredient.BERRY,)
    assert not hand.arrow.isVisible()


def test_the_warning_about_a_needed_tile_shows_that_tile(sit):
    person = sit(position("honey berry, berry", "honey", tasks=("berry berry",)))
    person.click("draw")
    person.models.interaction.give(1, 1)
    assert person.models.interaction.remark.warns
    assert person.models.prompt.value.picture == pictures.of(Ingredient.BERRY)


def test_copying_the_waiting_hand_plays_a_turn_and_sends_it_away(sit):
    person = sit(position("feather, honey", "berry"))
    for _ in range(2):
        way = wait_idle(person).ways[-1]
        person.drag(*(person.view.mapTo(person.window, end.toPoint()) for end in (way.p1(), way.p2())))
        assert not person.table.pointer.hand.isVisible()
    assert person.state.seats[0].backpack == (Ingredient.FEATHER,)
    assert not any(person.session.game.hints)


@pytest.mark.parametrize(
    ("language", "rule", "now_you", "praise"),
    [
        ("en", "Who needs this card?", "Now you!", "That’s it!"),
        ("de", "Wer braucht diese Karte?", "Jetzt du!", "Genau so!"),
    ],
)
def test_the_voice_reads_a_lesson_and_only_then_the_prompt(
    window, begin, ear, language, rule, now_you, praise
):
    window.languages.speak(language)
    person = begin(2)
    heard = ear.hear_all()
    assert heard[heard.index(rule) :] == f"{person.table.teacher.player.caption.text()} {now_you}"
    copy_the_hand(person.table.teacher.player)
    assert ear.hear_all() == praise
    press(person.table.teacher.player, "lesson-skip")
    assert ear.hear_all() == person.prompt
    assert set(ear.languages[-3:]) == {language}


@pytest.mark.parametrize(("language", "feather"), [("en", "Special Feather"), ("de", "Besondere Feder")])
def test_the_voice_reads_an_instruction_once_and_again_when_tapped(window, sit, ear, language, feather):
    window.languages.speak(language)
    window.resize(900, 480)  # Qt finds no widget under a tap beyond the small offscreen screen.
    person = sit(position("feather, honey", "berry, berry"))
    first = person.prompt
    assert ear.hear_all() == first
    person.click("pause")
    assert ear.hear_all() == person.prompt
    person.click("go-on")
    assert (person.prompt, ear.hear_all()) == (first, "")
    person.click("prompt")
    assert ear.hear_all() == first
    person.click("draw")
    assert ear.hear_all() == person.prompt
    person.click(person.offered(Ingredient.FEATHER))
    assert ear.hear_all().startswith(feather)
    person.click(person.view.seats[1].backpack)
    assert person.models.interaction.remark.section
    assert ear.hear_all().endswith(person.prompt)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_voice_tells_the_result_and_nothing_while_it_is_off(window, services, sit, ear, language):
    window.languages.speak(language)
    services.preferences.update(voice=False)
    person = sit(position("feather", "berry", backpacks=("feather", "")))
    person.click("draw")
    person.click(person.task(0))
    assert ear.hear_all() == ""
    services.preferences.update(voice=True)
    person.drag(person.offered(Ingredient.FEATHER), person.task(0))
    assert person.session.view.outcome
    assert ear.hear_all().endswith(person.models.prompt.value.text)
