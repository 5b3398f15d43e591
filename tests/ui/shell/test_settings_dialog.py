import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication
from support.screens import named

from rulespal_desktop.storage.settings import Settings, load_settings
from rulespal_desktop.ui.shell import theme
from rulespal_desktop.ui.shell.dialogs.about import LIBRARIES


@pytest.fixture
def dialog(window):
    window.menus.settings.trigger()
    yield (dialog := QApplication.activeModalWidget())
    dialog.close()


def stored(services):
    services.preferences.saving.flush()
    return load_settings(services.folders)


def test_every_setting_has_a_control(dialog):
    remembered = {"last_profile", "window", "voices_missing"}
    assert all(named(dialog, name) for name in set(Settings.__struct_fields__) - remembered)


def test_a_change_takes_effect_at_once_and_is_stored(dialog, services, qtbot):
    qtbot.keyClick(named(dialog, "scheme"), Qt.Key.Key_End)
    qtbot.keyClick(named(dialog, "clock_speed"), Qt.Key.Key_Down)
    qtbot.keyClick(named(dialog, "volume"), Qt.Key.Key_Home)
    qtbot.keyClick(named(dialog, "sight_assist"), Qt.Key.Key_Space)
    qtbot.keyClick(named(dialog, "language"), Qt.Key.Key_Down)
    QApplication.processEvents()
    assert (dialog.windowTitle(), dialog.palette().window().color().name()) == (
        "Einstellungen",
        theme.DARK.window,
    )
    now = stored(services)
    assert (now.scheme, now.clock_speed, now.volume, now.sight_assist, now.language) == (
        "dark",
        0.75,
        0,
        True,
        "de",
    )


def test_restoring_the_defaults_keeps_the_language_and_the_profile(dialog, services):
    services.preferences.update(language="de", text_scale=1.4, high_contrast=True)
    QApplication.processEvents()
    assert named(dialog, "text_scale").currentText() == "140 %"
    named(dialog, "restore-defaults").click()
    assert stored(services) == Settings(language="de", last_profile=services.profiles.current.id)


def luminance(name):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*names):
    darker, lighter = sorted(map(luminance, names))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("colours", "least"),
    [(theme.LIGHT, 4.5), (theme.DARK, 4.5), (theme.STARK_LIGHT, 7), (theme.STARK_DARK, 7)],
)
def test_text_links_and_highlights_are_readable_on_every_ground(colours, least):
    assert contrast(colours.on_accent, colours.accent) >= least
    for ink in (colours.text, colours.quiet, colours.accent):
        for ground in (colours.window, colours.base, colours.alternate, colours.button):
            assert contrast(ink, ground) >= least, (ink, ground)


def test_about_credits_every_library_that_we_depend_on():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    names = {Requirement(line).name for line in project["dependencies"]}
    assert {name for name in names if not name.startswith("PySide6")} == LIBRARIES.keys() - {"Python"}
