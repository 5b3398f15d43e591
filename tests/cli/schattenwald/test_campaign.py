import json

from support.campaigns import write_pack

from rulespal_desktop.schattenwald.campaign import checking
from rulespal_desktop.schattenwald.solver.search import Solution, Verdict


def test_chapters_lists_the_campaign_for_scripts(rulespal):
    status, output, _ = rulespal("chapters", "--json", "--lang", "de")
    chapters = [json.loads(line) for line in output.splitlines()]
    assert (status, [chapter["number"] for chapter in chapters]) == (0, list(range(1, 19)))
    expected = {
        "title": "Die erste Schulnacht",
        "rank": "apprentice",
        "card_sets": ["A"],
        "drops": 0,
        "rules": [],
        "hourglass_seconds": None,
        "bonus": True,
    }
    assert expected.items() <= chapters[0].items()
    assert chapters[4]["rules"] == ["fog"]


def test_chapters_lists_a_pack_for_people(rulespal, tmp_path):
    status, output, _ = rulespal("chapters", "--pack", write_pack(tmp_path / "pack"))
    assert (status, output.splitlines()[-1].strip()) == (0, "cards A B · drops 3/2/2 · Ingredient Path")


def test_the_bundled_campaign_passes_its_check(rulespal):
    status, output, _ = rulespal("check", "--deals", 1, "--json")
    report = json.loads(output)
    alone = {row["chapter"] for row in report.pop("single_seat") if row["tiles"] == row["needed"]}
    assert (status, report) == (0, {"deals": 54, "unwinnable": 0, "unfindable": 0, "defects": []})
    assert alone == {1, 3, 11, 18}


def test_a_pack_that_one_seat_can_win_is_told_so_and_passes(rulespal, tmp_path):
    status, output, _ = rulespal("check", "--pack", write_pack(tmp_path / "pack"), "--deals", 0)
    assert (status, output.splitlines()[0].endswith("every tile by itself: 1, 2.")) == (0, True)


def test_check_lists_every_defect_and_fails_with_one_line(rulespal, tmp_path):
    pack = write_pack(
        tmp_path / "pack", ("cards.toml", "ghost", "goast"), ("chapters.toml", "badger", "wolf")
    )
    status, output, errors = rulespal("check", "--pack", pack, "--json")
    places = [(defect["file"], defect["place"]) for defect in json.loads(output)["defects"]]
    assert places == [("cards.toml", "set B, card 1, spirit"), ("chapters.toml", "chapter 1, task 1, animal")]
    assert (status, len(errors.splitlines())) == (1, 1)
    assert "wolf" in rulespal("check", "--pack", pack)[1]


def test_check_finds_a_chapter_that_no_shuffle_can_win(rulespal, tmp_path):
    # Each ingredient is there often enough, but one card would have to give two.
    greedy = ("chapters.toml", '"honey", "honey"', '"honey", "honey", "berry", "berry"')
    status, output, _ = rulespal("check", "--pack", write_pack(tmp_path / "pack", greedy), "--json")
    report = json.loads(output)
    assert (status, report["unwinnable"]) == (1, 3)
    assert report["defects"][0]["place"] == "chapter 1, 2 seats, deal 0"


def test_check_believes_only_a_line_that_wins_and_counts_what_is_hidden(rulespal, tmp_path, monkeypatch):
    monkeypatch.setattr(checking, "solve", lambda state: Solution(Verdict.WINNABLE))
    monkeypatch.setattr(checking, "unfindable", lambda state: 2)
    status, output, _ = rulespal("check", "--pack", write_pack(tmp_path / "pack"), "--deals", 1, "--json")
    assert (status, json.loads(output)["unwinnable"], json.loads(output)["unfindable"]) == (1, 6, 12)
