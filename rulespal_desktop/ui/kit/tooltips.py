"""Tooltips, apart from the widgets so that a model can make one."""

import html


def plain_tooltip(text: str) -> str:
    """Tooltips guess their format, so hand them markup that says exactly `text`."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""
