import json
import os
import subprocess
import sys

import pytest
from support import poppler

from rulespal_desktop.schattenwald.bots.simulation import simulate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import Ingredient, Player
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.storage.profiles import ProfileStore

pytestmark = pytest.mark.usefixtures("qapp")


def test_marks_earned_by_playing_a_chapter_are_in_the_print(rulespal, folders, tmp_path):
    chapter = bundled_pack().chapter(1)
    game = simulate(chapter.setup(3), [Player.RANDOM] * 3, seed=1, chapter=1)
    record = Record().with_chapter_begun(game).with_chapter_ended(chapter)
    progress, earned = record.progress, set()
    while claim := progress.claim:
        tile = claim.tiles[0]
        assert tile in game.state.seats[claim.seat].backpack
        earned.add((claim.seat, tile))
        progress = progress.marked(claim.seat, tile)
    ProfileStore(folders).save(
        Profile(id="0123456789ab", name="Owls").with_record(record.with_progress(progress))
    )

    assert (
        rulespal("print", "bonus", "--profile", "owls", "--outline", "--out", tmp_path / "ours.pdf")[0] == 0
    )
    assert rulespal("print", "bonus", "--blank", "--outline", "--out", tmp_path / "blank.pdf")[0] == 0

    names = {ingredient: name_of(ingredient).to("en") for ingredient in Ingredient}
    assert earned
    assert poppler.ticked_ingredients(tmp_path / "ours.pdf", tmp_path / "blank.pdf", names) == earned


def test_without_a_display_or_a_profile_the_bonus_page_is_blank_and_true_to_size(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in unset} | {
        "QT_SCALE_FACTOR": "2"
    }
    command = ["print", "bonus", "--lang", "de", "--paper", "letter", "--out", "Bönus & Co.pdf"]
    run = subprocess.run(
        [sys.executable, "-m", "rulespal_desktop", *command],
        env=environment,
        cwd=tmp_path,
        capture_output=True,
    )
    pdf = tmp_path / "Bönus & Co.pdf"
    assert (run.returncode, run.stderr) == (0, b"")
    assert poppler.page_sizes(pdf) == [poppler.MILLIMETRES["letter"]]
    assert "Bonusseite Team Datum" in poppler.text(pdf)
    assert poppler.margins_are_clear(poppler.render(pdf))


def test_a_rulebook_is_reported_with_its_pages(rulespal, tmp_path):
    pdf = tmp_path / "rules.pdf"
    status, output, _ = rulespal("print", "rulebook", "koettel-alarm", "--out", pdf, "--json")
    assert status == 0
    assert json.loads(output) == {"file": str(pdf), "paper": "a4", "pages": len(poppler.page_sizes(pdf))}


@pytest.mark.parametrize(
    ("arguments", "out", "cause"),
    [
        (("bonus", "--profile", "Nobody"), "x.pdf", "no profile called “Nobody”"),
        (("rulebook", "chess"), "x.pdf", "no book “chess”"),
        (("bonus", "--outline"), "gone/x.pdf", "its folder does not exist"),
        (("bonus", "--outline"), ".", "it is a folder"),
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(rulespal, tmp_path, arguments, out, cause):
    (folder := tmp_path / "out").mkdir()
    status, _, errors = rulespal("print", *arguments, "--out", folder / out)
    assert (status, len(errors.splitlines())) == (1, 1)
    assert cause in errors
    assert list(folder.iterdir()) == []
