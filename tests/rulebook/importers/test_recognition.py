"""Pictures of pages as publishers print them, which is seldom black on white."""

import io
import locale
import random
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops
from support.imports import read
from support.pdfs import pdf, prose, text

from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.importers.pdf.recognition import engine
from rulespal_desktop.rulebook.importers.pdf.recognition.logo import Logo
from rulespal_desktop.rulebook.importers.pdf.text import Line, Page, Style, Word
from rulespal_desktop.rulebook.importers.pdf.title import game_name
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box

RULE = "Each player takes a snail and puts it on the leaf, where it waits for the race to begin."
OTHER_RULE = "The slowest snail wins the game, and its owner may eat all of the salad."


def scan(drawn, dpi=200, grain=0, enlarged=1):
    with closing(Pages(pdf(drawn))) as pages:
        data, width, height = pages.render(Box(1), dpi / 72, grey=True)
    picture = Image.frombytes("L", (width, height), data)
    noise = Image.frombytes("L", (width // 3, height // 3), random.Random(1).randbytes(width * height // 9))
    picture = ImageChops.subtract(picture, noise.resize(picture.size).point(lambda x: x * grain // 255))
    file = io.BytesIO()
    picture.save(file, "PDF", resolution=dpi / enlarged, quality=90)
    return file.getvalue()


def recognised(tmp_path, content):
    return " ".join(section.text for section in read(tmp_path, "a.pdf", content).sections)


def test_dark_and_light_type_on_one_textured_page_are_both_read(tmp_path):
    page = "0.8 g 0 421 595 421 re f 0.3 g 0 0 595 421 re f "
    page += "0.3 g " + prose(50, 700, RULE, 50) + "0.8 g " + prose(50, 200, OTHER_RULE, 50)
    found = recognised(tmp_path, scan(page, grain=30))
    assert RULE in found
    assert OTHER_RULE in found


def test_small_type_in_the_corner_of_a_large_sheet_is_read(tmp_path):
    page = "0.4 0 0 0.4 0 0 cm " + prose(50, 200, f"{RULE} {OTHER_RULE}", 50)
    assert RULE in recognised(tmp_path, scan(page, dpi=400, enlarged=2))


def test_a_coarse_scan_is_read(tmp_path):
    assert RULE in recognised(tmp_path, scan(text(50, 780, RULE, 12), dpi=72))


@pytest.mark.parametrize(("guess", "title"), [("SNAlL RAGE", "Snail Race"), ("Ornament", "")])
def test_a_misread_logo_takes_its_spelling_from_the_text(guess, title):
    words = [Word(word, 0, 1, 0, Style(10)) for word in ("all", "meet", "for", "Snail", "Race", "today")]
    assert game_name([Line(words, Page(1, 595, 842), 0)], "", "a", lambda: Logo("", [guess])) == title


def test_the_models_open_in_a_folder_with_an_umlaut_and_windows_is_told_to_take_utf_8(tmp_path, monkeypatch):
    folder = tmp_path / "Jürgen"
    folder.mkdir()
    shutil.copy(resource_path("recognition", "deu.traineddata"), folder)
    told = []
    monkeypatch.setattr(engine, "resource_path", lambda _: folder)
    monkeypatch.setattr(engine, "sys", SimpleNamespace(platform="win32"))
    if engine.os.name != "nt":  # Only Windows knows that locale.
        monkeypatch.setattr(locale, "setlocale", lambda *setting: told.append(setting))
    with engine.open_engine("deu") as opened:
        assert opened.GetLoadedLanguages() == ["deu"]
    assert engine.os.name == "nt" or told == [(locale.LC_CTYPE, ".UTF8")]
