from PySide6.QtWidgets import QPushButton, QSpacerItem, QWidgetItem
from shiboken6 import Shiboken
from support.campaigns import open_book

from rulespal_desktop.schattenwald.campaign.team import Team
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements


def test_controls_come_in_the_order_of_the_layouts_not_of_their_making(window):
    screen = open_book(window)
    spread = Spread(screen.adventure, window.services, screen.book.spread.metrics)
    d, c, b, a = (QPushButton(text) for text in "dcba")
    spread.right.write(d)
    spread.left.write_foot(c)
    spread.left.write(elements.row(0, a, None, elements.column(0, b)))
    spread.setParent(window)
    spread.show()
    assert [control.text() for control in spread.controls()] == list("abcd")


def test_changing_the_team_leaves_no_wrapper_of_a_layout_item_to_crash_on(window):
    screen = open_book(window)
    for seats in (3, 4, 2):
        screen.adventure.set_team(Team((Player.HUMAN,) * seats))
    assert screen.book.spread.controls()
    assert not [
        each for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem | QSpacerItem)
    ]
