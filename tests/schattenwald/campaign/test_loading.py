import codecs
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.campaigns import SMALL_PACK, write_pack

from rulespal_desktop.schattenwald.campaign.defects import FaultyPackError
from rulespal_desktop.schattenwald.campaign.loading import load_pack
from rulespal_desktop.schattenwald.pieces import Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.rules.mixes import objections

CARDS, CHAPTERS, STORY = "cards.toml", "chapters.toml", "story.en.toml"
UMLAUTS = (STORY, "Honey for the Badger", "Süßes für den Dachs – „bitte“")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "pack"


def defects(folder, language="en"):
    with pytest.raises(FaultyPackError) as refusal:
        load_pack(folder)
    return [defect.phrase.to(language) for defect in refusal.value.defects]


def test_the_documented_pack_loads(folder):
    first, second = load_pack(write_pack(folder)).chapters
    assert first.tasks[0].ingredients == (Ingredient.HONEY, Ingredient.HONEY)
    assert (first.drops, len(first.cards), first.spirits) == (None, 4, ())
    assert [second.setup(seats).drops for seats in (2, 3, 4)] == [3, 2, 2]
    assert (second.rules, second.spirits) == ((SpecialRule.INGREDIENT_PATH,), (Spirit.GHOST,))


def test_one_language_stands_in_for_what_the_other_lacks(folder):
    write_pack(folder, ("story.de.toml", "", '[chapter.1]\ntitle = "Honig"'))
    words = load_pack(folder).chapter(1).words
    assert (words.title.de, words.title.en) == ("Honig", "Honey for the Badger")
    assert words.story.de == "The badger has run out of honey."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_files_load_however_notepad_saved_them(folder, mark, encoding, line_end):
    expected = load_pack(write_pack(folder, UMLAUTS))
    for path in folder.iterdir():
        path.write_bytes(mark + path.read_text(encoding="utf-8").replace("\n", line_end).encode(encoding))
    assert load_pack(folder) == expected
    assert expected.chapter(1).words.title.de == UMLAUTS[2]


def test_names_may_be_spelled_as_people_type_them(folder):
    expected = load_pack(write_pack(folder))
    write_pack(
        folder,
        (CARDS, "A = [", "a =\N{NO-BREAK SPACE}["),
        (CARDS, '"ghost"', '"Gespenst"'),
        (CHAPTERS, '[chapter.1]\nsets = ["A"]', '[Chapter.1]\nSETS = "a"'),
        (CHAPTERS, "[chapter.2]", "[Chapter.2]"),
        (CHAPTERS, '["ingredient-path"]', '["Ingredient Path"]'),
        (CHAPTERS, 'ingredient-path = ["berry"', 'Ingredient_Path = ["Magic Berry"'),
    )
    (folder / CARDS).rename(folder / "Cards.TOML")
    (folder / STORY).rename(folder / "story.EN.toml.txt")
    assert load_pack(folder) == expected


def test_chapter_headers_may_mix_their_letter_case(folder):
    expected = load_pack(write_pack(folder))
    assert load_pack(write_pack(folder, (CHAPTERS, "[chapter.2]", "[Chapter.2]"))) == expected


def test_one_of_its_files_stands_for_the_pack(folder):
    assert load_pack(write_pack(folder) / CHAPTERS) == load_pack(folder)


def test_an_id_keeps_a_pack_the_same_under_another_folder_name(tmp_path):
    named = (CHAPTERS, "[chapter.1]", 'id = "Ours"\n[chapter.1]')
    assert load_pack(write_pack(tmp_path / "a", named)).id == load_pack(write_pack(tmp_path / "b", named)).id
    assert load_pack(write_pack(tmp_path / "c")).id == "c"


def test_every_defect_is_listed_with_its_file_and_place(folder):
    write_pack(
        folder,
        (CARDS, "owl = true", 'owl = "yes"'),
        (CHAPTERS, '"honey", "honey"', '"hony", "honey"'),
        (CHAPTERS, "bonus", "bonnus"),
        (CHAPTERS, "[3, 2, 2]", "9"),
        (STORY, 'title = "Something to Go with It"', ""),
    )
    assert defects(folder) == [
        "cards.toml, set A, card 2, owl: Expected true or false, without quotes.",
        "chapters.toml, chapter 1, task 1, needs: “hony” is unknown. Did you mean “honey”?",
        "chapters.toml, chapter 1: “bonnus” is unknown. Did you mean “bonus”?",
        "chapters.toml, chapter 2, drops: Expected a whole number from 0 to 8, without quotes.",
        "story.en.toml, chapter 2, title: This is missing.",
    ]
    assert defects(folder, "de")[-1] == "story.en.toml, Kapitel 2, title: Das fehlt."


@pytest.mark.parametrize(
    ("change", "defect"),
    [
        ((CARDS, '["honey", "berry"]', '["honey", "honey"]'), "card 1, ingredients: A card shows each"),
        ((CARDS, '["honey", "berry"]', "[]"), "card 1, ingredients: This is missing"),
        ((CARDS, '{ ingredients = ["honey", "berry"] }', '"honey"'), "card 1: Expected a table"),
        ((CARDS, "B = [", "F = ["), "“f” is unknown"),
        ((CHAPTERS, "bonus = true", "bonus = yes"), "chapters.toml, line 5: This is not valid TOML"),
        ((CHAPTERS, "bonus = true", "bonus = true\nBonus = false"), "chapter 1, Bonus: This is given twice"),
        ((CHAPTERS, "[chapter.2]", "[chapter.3]"), "chapters.toml, chapter 2: This is missing"),
        ((CHAPTERS, "[chapter.2]", "[chapter.two]"), "[chapter.two]: Chapters are numbered"),
        ((CHAPTERS, '["A", "B"]', '["A", "C"]'), "chapter 2, sets: Set C has no cards"),
        ((CHAPTERS, "[3, 2, 2]", "[3, 2]"), "chapter 2, drops: Give one number, or three"),
        ((CHAPTERS, "drops = [3, 2, 2]", ""), "chapter 2, drops: A chapter with spirits"),
        ((CHAPTERS, '"honey", "honey"', '"feather"'), "chapter 1: The chapter needs “Special Feather”"),
        ((CHAPTERS, "bonus = true", 'rules = ["no-backpacks"]'), "chapter 1: Without backpacks"),
        ((CHAPTERS, "bonus = true", 'rules = ["owls"]'), "chapter 1: You would need 4 owls"),
        ((CHAPTERS, "bonus = true", "bonus = " + "[" * 5000), "chapters.toml: This is nested too deeply"),
        ((CHAPTERS, "bonus = true", "a." * 5000 + "b = 1"), "line 5: A line may hold at most"),
        ((CHAPTERS, "bonus = true", "drops = " + "9" * 5000), "chapters.toml: This is not valid TOML"),
        ((STORY, "Sticky", "x" * 2001), "chapter 1, won: This is longer than 2000"),
        ((STORY, "Sticky", "x" * 300_000), "story.en.toml: The file is larger than 256 KiB"),
        (
            (STORY, "[chapter.2]", "[chapter.9]\n[chapter.2]"),
            "story.en.toml, [chapter.9]: There is no such chapter",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_defect_is_named(folder, change, defect):
    assert any(defect in line for line in defects(write_pack(folder, change)))


def test_an_empty_folder_lacks_three_files(folder):
    assert "not a folder" in defects(folder)[0]
    folder.mkdir()
    assert [line.partition(":")[0] for line in defects(folder)] == [
        CARDS,
        CHAPTERS,
        f"story.de.toml / {STORY}",
    ]


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_nothing_is_read_from_outside_the_folder(folder, tmp_path):
    (write_pack(folder) / STORY).rename(tmp_path / "outside.toml")
    (folder / STORY).symlink_to(tmp_path / "outside.toml")
    assert defects(folder) == ["story.en.toml: This is not an ordinary file inside the pack’s folder."]


def test_text_keeps_its_markup_and_loses_control_characters(folder):
    write_pack(folder, (STORY, "Honey for the Badger", r"<b>{x}</b>\u001b[2J\nend"))
    assert load_pack(folder).chapter(1).words.title.en == "<b>{x}</b>[2J end"


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    name=st.sampled_from(sorted(SMALL_PACK)),
    start=st.integers(0, 300),
    length=st.integers(0, 300),
    patch=st.binary(max_size=3)
    | st.sampled_from([b"1.5", b"true", b"[]", b"{}", b'""', b"-1", b"1979-05-27"]),
    retype=st.booleans(),
)
def test_a_damaged_pack_is_playable_or_refused_with_its_cause(folder, name, start, length, patch, retype):
    path = write_pack(folder) / name
    raw = path.read_bytes()
    if retype:
        lines = raw.split(b"\n")
        lines[start % len(lines)] = lines[start % len(lines)].partition(b"=")[0] + b"= " + patch
        path.write_bytes(b"\n".join(lines))
    else:
        path.write_bytes(raw[:start] + patch + raw[start + length % 9 ** (1 + length % 3) :])
    try:
        pack = load_pack(folder)
    except FaultyPackError:
        assert all(".toml" in line for language in ("de", "en") for line in defects(folder, language))
    else:
        assert not any(objections(chapter.setup(3)) for chapter in pack.chapters)
