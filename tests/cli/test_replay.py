import json

import pytest
from msgspec.structs import replace
from support.saves import chapter_after, profile_in_play

from rulespal_desktop.storage.profile import PROFILE, Profile
from rulespal_desktop.storage.saved_game import SAVED_GAME, saved, write_game


@pytest.mark.parametrize("game", ["schattenwald", "koettel-alarm"])
def test_what_simulate_records_replays_to_its_end(rulespal, tmp_path, game):
    status, _, _ = rulespal("simulate", game, "--games", 1, "--seed", 1, "--record", tmp_path / "games")
    (path,) = (tmp_path / "games").iterdir()
    status, output, errors = rulespal("replay", path, "--json")
    report = json.loads(output)
    assert (status, errors, report["game"]) == (0, "", game)
    assert report["moves"] == len(SAVED_GAME.read(path).game.actions) > 0
    assert report["outcome"] in ("won", "lost", "shared")


def test_the_log_is_printed_for_people_with_the_names_as_text(rulespal, tmp_path):
    SAVED_GAME.write(tmp_path / "game.json", saved(chapter_after(8), ("<b>Zoë</b>", "{Papa}")))
    status, output, _ = rulespal("replay", tmp_path / "game.json", "--lang", "de")
    assert status == 0
    assert "<b>Zoë</b>" in output
    assert output.endswith("8 Züge geprüft. Die Partie läuft noch.\n")


def test_a_profile_replays_its_games_in_progress(rulespal, tmp_path):
    PROFILE.write(tmp_path / "profile.json", profile_in_play())
    reports = map(json.loads, rulespal("replay", tmp_path / "profile.json", "--json")[1].splitlines())
    assert [(report["game"], report["moves"], report["outcome"]) for report in reports] == [
        ("schattenwald", 8, "running"),
        ("koettel-alarm", 1, "running"),
    ]


def with_a_move_missing(path):
    game = chapter_after()
    write_game(path, replace(game, actions=game.actions[:-1]))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (with_a_move_missing, "do not lead to the saved position"),
        (lambda path: PROFILE.write(path, Profile(id="0" * 12, name="")), "no game in progress"),
        (lambda path: path.write_text("moves"), "not a RulesPal file"),
        (lambda path: path.mkdir(), "cannot be opened"),
        (lambda path: None, "there is no such file"),
    ],
)
def test_a_file_that_does_not_replay_gets_one_clear_line(rulespal, tmp_path, write, cause):
    write(tmp_path / "game.json")
    status, output, errors = rulespal("replay", tmp_path / "game.json")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors
