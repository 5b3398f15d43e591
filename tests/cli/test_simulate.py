import json

import pytest

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack


def records(result):
    status, out, err = result
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_the_same_seed_gives_the_same_games_and_each_ends_in_one_way(rulespal):
    command = ["simulate", "schattenwald", "--chapter", 4, "--seats", "hasty,careful", "--games", 5, "--json"]
    (record,) = records(rulespal(*command))
    assert record["games"] == record["won"] + record["out_of_cards"] + record["out_of_drops"] == 5
    assert records(rulespal(*command, "--pack", resource_path("campaign"))) == [record]


@pytest.mark.parametrize("game", ["schattenwald", "koettel-alarm"])
def test_a_recorded_game_passes_the_replay_check(rulespal, tmp_path, game):
    folder = tmp_path / "new" / "folder"
    (record,) = records(
        rulespal("simulate", game, "--games", 1, "--seats", "careful,hasty", "--record", folder, "--json")
    )
    (save,) = folder.iterdir()
    assert record["games"] == 1
    assert records(rulespal("replay", save, "--json"))[0]["game"] == game


def test_the_table_has_a_cell_for_each_level_and_seat_count(rulespal):
    command = ["simulate", "schattenwald", "--table", "--chapter", 1, "--games", 1]
    cells = records(rulespal(*command, "--json"))
    assert [(cell["seats"][0], len(cell["seats"])) for cell in cells] == [
        (level, seats) for level in ("careful", "hasty", "random") for seats in (2, 3, 4)
    ]
    row = rulespal(*command)[1].splitlines()[-1].strip("| ").split(" | ")
    assert row[:4] == ["1", *(str(100 * cell["won"]) for cell in cells[:3])]


def test_slow_looks_lose_to_the_sand_and_the_help_for_it_is_more_sand(rulespal, tmp_path):
    command = ["simulate", "schattenwald", "--chapter", 11, "--games", 2, "--json"]
    (slow,) = records(rulespal(*command, "--look-seconds", 600))
    (quick,) = records(rulespal(*command, "--look-seconds", 0))
    assert (slow["causes"]["sand"], quick["causes"]["sand"]) == (2, 0)
    records(rulespal(*command, "--losses", 1, "--cause", "sand", "--record", tmp_path))
    setup = json.loads(next(tmp_path.glob("*.json")).read_bytes())["content"]["game"]["opening"]["setup"]
    assert setup["hourglass_seconds"] == 1.5 * bundled_pack().chapter(11).hourglass_seconds


@pytest.mark.parametrize("chapter", [8, 12, 14, 15, 17])
def test_drawing_without_looking_loses_to_the_spirits(rulespal, chapter):
    (record,) = records(rulespal("simulate", "schattenwald", "--chapter", chapter, "--blind", "--json"))
    assert record["won"] < 5 < record["causes"]["spirits"]


def test_the_endless_forest_is_played_at_a_depth(rulespal):
    (record,) = records(rulespal("simulate", "schattenwald", "--endless", 3, "--games", 2, "--json"))
    assert (record["depth"], record["chapter"], record["won"] + sum(record["causes"].values())) == (
        3,
        None,
        2,
    )


def test_people_get_a_sentence_in_their_language(rulespal):
    assert "von 2 Partien gewonnen" in rulespal("simulate", "schattenwald", "--games", 2, "--lang", "de")[1]


@pytest.mark.parametrize(
    ("arguments", "expected", "message"),
    [
        (["schattenwald", "--chapter", 19], 1, "no chapter 19"),
        (["koettel-alarm", "--chapter", 1], 1, "Only Schattenwald has chapters"),
        (["schattenwald", "--table", "--seats", "hasty,hasty"], 1, "--table goes with neither"),
        (["schattenwald", "--seats", "human,careful"], 2, "each one of: random, hasty, careful"),
        (["schattenwald", "--endless", 2, "--chapter", 2], 1, "--endless goes with none of"),
        (["schattenwald", "--cause", "sand"], 1, "--cause needs --losses"),
        (["koettel-alarm", "--look-seconds", 0], 1, "Only Schattenwald has chapters"),
        (["schattenwald", "--games", 0], 2, "at least 1"),
    ],
)
def test_a_bad_request_gets_its_cause(rulespal, arguments, expected, message):
    status, out, err = rulespal("simulate", *arguments)
    assert (status, out) == (expected, "")
    assert message in err


def test_long_turns_and_a_meadow_report_their_own_figures(rulespal):
    command = "simulate", "koettel-alarm", "--games", 1, "--json"
    match = json.loads(
        rulespal(*command, "--mode", "long-turns", "--seats", "careful,clumsy", "--assists", 2)[1]
    )
    assert match["median_hold_seconds"] >= 5
    assert match.keys() >= {"wins", "empty_hold_share", "longest_wait_seconds"}
    meadow = json.loads(rulespal(*command, "--meadow", 1, "--seats", "careful")[1])
    assert (meadow["games"], meadow["cleared"], meadow["median_stars"]) == (1, 1, 3)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["koettel-alarm", "--seats", "careful"], 2),
        (["koettel-alarm", "--meadow", 13], 2),
        (["koettel-alarm", "--assists", 4], 1),
        (["schattenwald", "--seats", "clumsy,careful"], 2),
        (["schattenwald", "--mode", "classic"], 1),
    ],
)
def test_what_only_a_meadow_allows_is_refused_elsewhere(rulespal, arguments, status):
    assert rulespal("simulate", *arguments)[0] == status
