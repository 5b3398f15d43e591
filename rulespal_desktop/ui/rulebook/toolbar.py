"""The reader's buttons and its menu. They only say what was asked for."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from rulespal_desktop.i18n import LANGUAGE_NAMES, LANGUAGE_WORDS, LANGUAGES, Language
from rulespal_desktop.ui.kit.controls import Button
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import Retranslating


class Tool(Button):
    """A button that shows a glyph and says its name in a tooltip."""

    def __init__(self, name: str, glyph: str, action: QAction | None = None) -> None:
        super().__init__(name, glyph, "quiet", 2.1)
        self._own_glyph = glyph
        self._action = action
        # A click leaves the focus on the page, where the arrow keys are wanted.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if action:
            self.clicked.connect(lambda: action.trigger())
            action.changed.connect(self._follow_action)

    def set_glyph(self, glyph: str) -> None:
        self._own_glyph = glyph
        self.set_look(glyph, "quiet")

    def set_name(self, name: str, keys: str = "") -> None:
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(f"{name} ({keys})" if keys else name))

    def _follow_action(self) -> None:
        if action := self._action:
            self.set_name(action.text(), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            self.setEnabled(action.isEnabled())
            self.setCheckable(action.isCheckable())
            self.setChecked(action.isChecked())
            self.set_look(self._own_glyph, "strong" if action.isChecked() else "quiet")


class ReaderToolbar(Retranslating, QWidget):
    def __init__(self) -> None:
        super().__init__()
        keys = QKeySequence.StandardKey
        self.back = self._action(keys.Back)
        self.forward = self._action(keys.Forward)
        self.bookmark = self._action(QKeySequence("Ctrl+D"), checkable=True)
        self.read_aloud = self._action(QKeySequence("Ctrl+Shift+R"))
        self.next_match = self._action(keys.FindNext)
        self.previous_match = self._action(keys.FindPrevious)
        self.next_language = self._action(QKeySequence("Ctrl+E"))
        self.side_by_side = self._action(checkable=True)
        self.as_text = self._action(QKeySequence("Ctrl+T"))
        self.zoom_out, self.zoom_in, self.usual_size = self._action(), self._action(), self._action()
        self.unfold, self.fold, self.print = self._action(), self._action(), self._action()
        self._languages = LANGUAGES[0], LANGUAGES[0]
        self._shows_pages = self._compact = False

        self._menu = QMenu(self)
        self._menu.addActions([self.zoom_in, self.zoom_out, self.usual_size])
        self._menu.addSeparator()
        self._menu.addActions([self.as_text, self.next_language, self.side_by_side, self.unfold, self.fold])
        self._menu.addSeparator()
        self._menu.addAction(self.read_aloud)
        self._menu.addAction(self.print)
        self._more = Tool("more", "dots")
        self._more.clicked.connect(
            lambda: self._menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
        )
        self._language = Tool("other-language", "", self.next_language)
        self._columns = Tool("side-by-side", "columns", self.side_by_side)
        self._zooms = Tool("zoom-out", "zoom-out", self.zoom_out), Tool("zoom-in", "zoom-in", self.zoom_in)
        self._view = Tool("as-text", "text", self.as_text)
        self._forward = Tool("forward", "forward", self.forward)
        hbox(
            self._view,
            Tool("back", "back", self.back),
            self._forward,
            Tool("bookmark", "bookmark", self.bookmark),
            Tool("read-aloud", "sound", self.read_aloud),
            *self._zooms,
            self._language,
            self._columns,
            self._more,
            on=self,
            margins=0,
            spacing=2,
        )
        self.retranslate()

    def with_keys(self) -> list[QAction]:
        return [
            self.back,
            self.forward,
            self.bookmark,
            self.read_aloud,
            self.next_match,
            self.previous_match,
            self.next_language,
            self.as_text,
        ]

    def arrange(self, shown: Language, following: Language, *, compact: bool, as_text: bool | None) -> None:
        """`following` is the language that the book can switch to. In a narrow place the menu has to do.

        `as_text` is None for a book without original pages.
        """
        self._shows_pages, self._compact = as_text is False, compact
        self.as_text.setVisible(as_text is not None)
        self._view.setVisible(as_text is not None)
        self._forward.setVisible(as_text is None or not compact)
        self._languages = shown, following
        self.next_language.setVisible(following != shown)
        self.side_by_side.setVisible(following != shown and not compact and not self._shows_pages)
        self._language.setVisible(following != shown and not compact)
        self._columns.setVisible(self.side_by_side.isVisible())
        for tool in self._zooms:
            tool.setVisible(not compact)
        self.retranslate()

    def retranslate(self) -> None:
        following, pages = self._languages[1], self._shows_pages
        first, second = (say(LANGUAGE_WORDS[language]) for language in sorted(self._languages))
        read_in = self.tr("Read in {language}").format(language=say(LANGUAGE_WORDS[following]))
        self._language.set_caption(LANGUAGE_NAMES[following], read_in)
        self._more.set_name(self.tr("More"))
        for action, text in (
            (self.back, self.tr("Back")),
            (self.forward, self.tr("Forward")),
            (self.bookmark, self.tr("Bookmark this section")),
            (self.read_aloud, self.tr("Read this section aloud")),
            (self.next_match, self.tr("Next match")),
            (self.previous_match, self.tr("Previous match")),
            (self.next_language, read_in),
            (
                self.side_by_side,
                self.tr("{first} and {second} side by side").format(first=first, second=second),
            ),
            (self.as_text, self.tr("Show as text") if pages else self.tr("Show the original pages")),
            (self.zoom_out, self.tr("Zoom out") if pages else self.tr("Smaller text")),
            (self.zoom_in, self.tr("Zoom in") if pages else self.tr("Larger text")),
            (self.usual_size, self.tr("Fit to the width") if pages else self.tr("Normal size")),
            (self.unfold, self.tr("Unfold all later rules")),
            (self.fold, self.tr("Fold the later rules again")),
            (self.print, self.tr("Print…")),
        ):
            action.setText(text)
        other_view = self.tr("Text") if pages else self.tr("Pages")
        self._view.set_caption("" if self._compact else other_view, self.as_text.text())
        self._view.set_glyph("text" if pages else "columns")

    def _action(
        self, keys: QKeySequence | QKeySequence.StandardKey | None = None, *, checkable: bool = False
    ) -> QAction:
        action = QAction(self)
        action.setCheckable(checkable)
        if keys is not None:
            action.setShortcuts(keys if isinstance(keys, QKeySequence.StandardKey) else [keys])
        return action
