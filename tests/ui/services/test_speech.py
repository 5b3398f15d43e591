"""What is said and when, on Qt's mock engine."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from support.screens import named
from support.waiting import until

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.people import Assists
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.rulebook.chat.tab import ChatTab
from rulespal_desktop.ui.schattenwald.models.pages import Kind, Page
from rulespal_desktop.ui.services.devices import Device
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.shell.read_along import Marker


def flat(text):
    return " ".join(text.split())


def tap(widget):
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, QPoint(9, 9)))


def open_page(window, kind, chapter):
    window.services.profiles.keep(Record().with_progress(Progress(Bookmark(1, won=True))))
    window.play("schattenwald")
    window.page.book.turn_to(Page(kind, chapter))


@pytest.mark.parametrize(("language", "new"), [("en", "New: "), ("de", "Neu: ")])
def test_a_page_is_read_once_with_its_story_and_new_rules_and_then_the_ending(window, ear, language, new):
    window.languages.speak(language)
    open_page(window, Kind.CHAPTER, 2)
    heard = ear.hear_all()
    assert 0 < heard.index(flat(bundled_pack().chapter(2).words.story.to(language))) < heard.index(new)
    window.resize(1100, 640)
    assert ear.hear_all() == ""
    window.page.book.turn_to(Page(Kind.ENDING, 1))
    assert flat(bundled_pack().chapter(1).words.won.to(language)) in ear.hear_all()
    assert set(ear.languages) == {language}


def test_the_mark_follows_the_words_and_goes_when_the_player_acts(window, ear, qtbot):
    open_page(window, Kind.ENDING, 1)
    qtbot.waitUntil(lambda: window.findChild(Marker) is not None)
    marker = window.findChild(Marker)
    qtbot.waitUntil(lambda: marker.strokes[0].left() > 5)
    assert [stroke.width() < marker.width() / 2 for stroke in marker.strokes] == [True]
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_A)
    assert not ear.speech.is_speaking
    assert not any(each.isVisible() for each in window.findChildren(Marker))
    assert not any(timer.isActive() for timer in ear.speech.findChildren(QTimer))


def test_a_tapped_text_is_heard_again(window, ear):
    open_page(window, Kind.CHAPTER, 2)
    ear.hear_all()
    title = bundled_pack().chapter(2).words.title.to("en")
    label = next(each for each in window.findChildren(QLabel) if each.text() == title and each.isVisible())
    for _ in range(2):
        tap(label)
        assert ear.hear_all() == title


def test_it_never_talks_over_itself_or_repeats_itself(ear):
    say = ear.speech.say
    for text in ("One. Two.", "One. Two.", "Stale.", "Fresh."):
        say(text)
    say("Chatter.", Priority.LOW)
    assert ear.said == ["One."]
    assert ear.hear_all() == "One. Two. Fresh."
    say("Fresh.")
    say("Long. Story.")
    say("Stop <b>now.", Priority.HIGH)
    assert ear.hear_all() == "Long. Stop  b now."


def test_the_reader_reads_a_section_on_request_in_the_books_language(window, services, ear):
    services.preferences.update(voice=False)
    window.read(RuleLink("schattenwald", "the-bonus"))
    named(window, "other-language").click()
    assert ear.hear_all() == ""
    named(window, "read-aloud").click()
    assert "Bonus" in ear.hear_all()
    assert ear.languages == ["de"]


def test_a_chat_answer_is_read_on_request_only(window, ear, run_async):
    window.read(RuleLink("koettel-alarm", tab="chat"))
    window.findChild(ChatTab).ask("Who wins the game?")
    run_async(until(lambda: named(window, "read-passage")))
    assert ear.hear_all() == ""
    named(window, "read-passage").click()
    assert flat(ear.hear_all()) == flat(named(window, "open-passage").accessibleDescription())


def test_the_first_game_offers_the_voice_and_nothing_is_loaded_before_a_yes(window, services, qtbot):
    services.preferences.update(voice=None, volume=0)
    window.show_library()
    assert named(window, "voice-yes") is None
    open_page(window, Kind.CHAPTER, 2)
    qtbot.wait(1)
    assert "engine" not in vars(services.speech)
    named(window, "voice-yes").click()
    assert services.speech.is_speaking
    assert not named(window, "voice-yes").isVisible()


def test_a_persons_assist_turns_the_voice_on_in_games(window, services):
    services.preferences.update(muted=False, volume=0)
    profile = services.profiles.current
    services.profiles.keep_person(profile.id, replace(profile.people[1], assists=Assists(voice=True)))
    assert not services.speech.is_on
    window.play("schattenwald")
    assert services.speech.is_on


def test_a_missing_voice_is_explained_once(window, services, monkeypatch):
    services.preferences.update(voice=True, muted=False)
    window.languages.speak("de")
    notices = []
    monkeypatch.setattr(window.strip, "post", notices.append)
    for text in ("Eins.", "Zwei."):
        services.speech.say(text)
    assert (len(notices), services.speech.is_speaking) == (1, False)
    assert services.preferences.value.voices_missing == ("de",)


def test_the_device_in_use_is_the_one_last_pressed(window, services):
    handle, seen = window.windowHandle(), []
    services.devices.changed.connect(lambda: seen.append(services.devices.current))
    QTest.keyClick(handle, Qt.Key.Key_A)
    touch = QTest.touchEvent(handle, QTest.createTouchDevice(), False)
    touch.press(0, QPoint(640, 5), handle).commit()
    touch.release(0, QPoint(640, 5), handle).commit()
    QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=QPoint(640, 5))
    assert seen == [Device.KEYS, Device.TOUCH, Device.MOUSE]
