import pytest

from rulespal_desktop.games import GAMES
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.shell.library.cover import Cover


@pytest.fixture
def show(qtbot, tmp_path, monkeypatch):
    """Paints a new cover, as a launch does: gives its pixels, and whether it was rendered."""
    monkeypatch.setattr("rulespal_desktop.ui.shell.library.cover._STORE_AFTER_MILLISECONDS", 0)
    draw, drawn = art.draw_vector, []
    monkeypatch.setattr(art, "draw_vector", lambda *arguments: drawn.append(draw(*arguments)))

    def show(width=300):
        drawn.clear()
        qtbot.addWidget(cover := Cover(GAMES[0], tmp_path / "covers"))
        cover.resize(width, 220)
        pixels = cover.grab().toImage()
        qtbot.wait(10)
        return pixels, bool(drawn)

    return show


def test_a_cover_is_rendered_once_for_each_size(show):
    pixels, rendered = show()
    assert rendered
    assert show() == (pixels, False)
    assert show(320)[1]


def test_a_damaged_picture_is_rendered_and_stored_again(show, tmp_path):
    pixels, _ = show()
    (file,) = (tmp_path / "covers").iterdir()
    file.write_bytes(b"")
    assert show() == (pixels, True)
    assert show() == (pixels, False)


def test_a_cover_shows_where_nothing_can_be_stored(show, tmp_path):
    (tmp_path / "covers").touch()
    pixels, _ = show()
    assert show() == (pixels, True)


def test_old_sizes_do_not_pile_up(show, tmp_path):
    for width in range(300, 315):
        show(width)
    assert len(list((tmp_path / "covers").iterdir())) == 12
