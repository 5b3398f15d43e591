"""What the shell asks of a page."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.services.launch import RuleLink
from rulespal_desktop.ui.services.printout import Printout


class PlayCommand(Enum):
    """The Play menu's commands for the game that is open."""

    NEW_GAME = auto()
    PAUSE = auto()
    RESTART = auto()


class Screen(Retranslating, QWidget):
    """One page of the window. The shell builds it when it is opened and deletes it when it is left."""

    # The title, the play commands or what can be undone or redone are no longer as they were.
    commands_changed = Signal()

    def title(self) -> str:
        return ""

    def help_link(self) -> RuleLink | None:
        """The rule that F1 opens."""
        return None

    def guide_section(self) -> str:
        """The part of the guide that explains this screen as it is now."""
        return "library"

    def undo_text(self) -> str | None:
        """The name of the step that `undo` takes back, if there is one."""
        return None

    def redo_text(self) -> str | None:
        return None

    def undo(self) -> None:
        """Called only while `undo_text` names a step."""

    def redo(self) -> None:
        """Called only while `redo_text` names a step."""

    def play_commands(self) -> dict[PlayCommand, Callable[[], object]]:
        """Those that can be given now. One that would lose a game asks first."""
        return {}

    def resume(self) -> None:
        """The player chose Continue: go straight to the game in progress."""

    def start_search(self) -> bool:
        """Answer the Find command. On False the shell searches the rulebook of `help_link` instead."""
        return False

    def printout(self) -> Printout | None:
        """The sheet that the Print command means here. On None it means the bonus page."""
        return None

    def shown_book(self) -> str | None:
        """The id of the rulebook that this screen shows, if it is a reader."""
        return None

    def shortcuts(self) -> list[tuple[str, str]]:
        """This screen's own keys and what they do, in the current language, for the sheet of shortcuts."""
        return []

    def set_interrupted(self, interrupted: bool) -> None:
        """The rulebook or a dialog is in front, or the window lost the focus: clocks must stop."""

    def leave(self) -> None:
        """The last call before the screen is deleted or the app quits: save what is unsaved."""
