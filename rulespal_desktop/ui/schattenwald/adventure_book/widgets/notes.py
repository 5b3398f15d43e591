"""A picture beside a few words, on a slip of paper."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookPictureButton, Switch
from rulespal_desktop.ui.schattenwald.explanations import Explanation
from rulespal_desktop.ui.schattenwald.theme import Metrics

_ROOM_FOR_EXAMPLES = 130


def note(
    metrics: Metrics,
    picture: QWidget,
    title: str,
    text: str,
    *beside: QWidget,
    edge: QColor | None = None,
    size: int = 14,
) -> QWidget:
    words = elements.column(
        0,
        elements.label(title, metrics.prose_font(size + 1, bold=True), edge or metrics.accent),
        elements.label(text, metrics.prose_font(size), metrics.ink),
    )
    words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    return elements.PaperSlip(metrics, elements.row(metrics.px(8), picture, (words, 1), *beside), edge)


def rule_note(
    metrics: Metrics, rule: Explanation, show_rule: Callable[[str], object], *, large: bool
) -> QWidget:
    """Its picture leads to the rulebook."""
    title, large = say(rule.title), large and not metrics.compact
    about = QCoreApplication.translate("Book", "Read “{rule}” in the rulebook").format(rule=title)
    read = partial(show_rule, rule.section)
    link = BookPictureButton(metrics, f"rule-{rule.section}", about, read, rule.picture, 84 if large else 52)
    if rule.is_new:
        title = QCoreApplication.translate("Book", "New: {rule}").format(rule=title)
    side = metrics.px(min(64 if large else 46, _ROOM_FOR_EXAMPLES / max(1, len(rule.examples))))
    examples = (elements.BookPicture(picture, side, say(name)) for picture, name in rule.examples)
    return note(metrics, link, title, say(rule.text), *examples, size=16 if large else 14)


def rule_notes(
    metrics: Metrics,
    rules: Sequence[Explanation],
    show_rule: Callable[[str], object],
    narrate: Callable[[QWidget], object] | None = None,
) -> QBoxLayout:
    """Of several rules, a small page explains only one that is new. The others lead to the rulebook."""
    new = [rule for rule in rules if rule.is_new]
    explained = rules if not metrics.compact or len(rules) == 1 else new if len(new) == 1 else []
    notes, links = elements.column(metrics.px(5)), elements.row(0)
    for rule in rules:
        if rule in explained:
            notes.addWidget(slip := rule_note(metrics, rule, show_rule, large=len(rules) == 1))
            if narrate and rule.is_new:
                narrate(slip)
        else:
            read, name = partial(show_rule, rule.section), f"rule-{rule.section}"
            link = Switch(metrics, name, say(rule.title), read, rule.picture, say(rule.text))
            link.setCheckable(False)
            links.addWidget(link, 1)
    notes.addLayout(links)
    return notes
